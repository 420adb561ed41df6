package io.spindle.memory;

import io.spindle.task.MemoryAccount;

/** One task's execution memory, shared by its consumers. Only the task's thread uses it. */
public final class TaskMemory implements AutoCloseable {
  private final MemoryManager manager;
  private final Evictor evictor;
  private final Runnable checkNotKilled;
  private final long floor;
  private long held;
  private boolean closed;

  TaskMemory(MemoryManager manager, Evictor evictor, Runnable checkNotKilled, long floor) {
    this.manager = manager;
    this.evictor = evictor;
    this.checkNotKilled = checkNotKilled;
    this.floor = floor;
  }

  public MemoryAccount openAccount() {
    return new Account();
  }

  @Override
  public void close() {
    closed = true;
    manager.endTask(held);
  }

  private final class Account implements MemoryAccount {
    private long granted;

    @Override
    public boolean tryHold(long bytes) {
      // Asking for a little more keeps a growing consumer away from the manager's lock.
      return bytes <= granted || growTo(bytes + bytes / 8) || growTo(bytes);
    }

    private boolean growTo(long bytes) {
      long more = bytes - granted;
      if (bytes <= floor) {
        manager.forceExecution(more);
      } else if (!manager.acquireExecution(more, held, evictor, checkNotKilled)) {
        return false;
      }
      granted = bytes;
      held += more;
      return true;
    }

    @Override
    public void shrinkTo(long bytes) {
      if (bytes < granted && !closed) {
        manager.releaseExecution(granted - bytes);
        held -= granted - bytes;
        granted = bytes;
      }
    }
  }
}
