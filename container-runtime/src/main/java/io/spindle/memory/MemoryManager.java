package io.spindle.memory;

import io.spindle.error.Unchecked;

/**
 * Grants execution and storage memory within a {@link MemoryLayout}. Each of N running tasks may
 * hold up to 1/N of execution memory, and waits for others to spill until it has 1/2N. Thread-safe.
 */
public final class MemoryManager {
  private static final long KILL_CHECK_MILLIS = 100;

  private final MemoryLayout layout;
  private long execution;
  private long storage;
  private int tasks;

  /** The part of execution memory that belongs to stages, and so is not divided among tasks. */
  private long shared;

  public MemoryManager(MemoryLayout layout) {
    this.layout = layout;
  }

  /** Counts a task as running until the result is closed. */
  public synchronized TaskMemory startTask(Evictor evictor, Runnable checkNotKilled) {
    tasks++;
    notifyAll();
    long floor = Math.max(128 << 10, Math.min(4 << 20, layout.maxExecution() / 32));
    return new TaskMemory(this, evictor, checkNotKilled, floor);
  }

  synchronized void endTask(long held) {
    tasks--;
    releaseExecution(held);
  }

  /** Grants all of {@code bytes} to a task that has {@code held}, or nothing. */
  boolean acquireExecution(long bytes, long held, Evictor evictor, Runnable checkNotKilled) {
    for (boolean evictable = true; ; evictable = evictor.evictOne(Evictor.NO_NODE)) {
      synchronized (this) {
        while (true) {
          long untouchable = evictable ? Math.min(storage, layout.protectedStorage()) : storage;
          long share =
              (Math.min(layout.maxExecution(), layout.total() - untouchable) - shared) / tasks;
          if (held + bytes > share) {
            return false;
          } else if (bytes
              <= Math.min(layout.maxExecution(), layout.total() - storage) - execution) {
            execution += bytes;
            return true;
          } else if (storage > untouchable) {
            break;
          } else if (held + bytes > share / 2) {
            return false;
          }
          // Some task is over its share. It is not waiting, and will be refused when it next asks.
          await(checkNotKilled);
        }
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The caller loops.
  private void await(Runnable checkNotKilled) {
    checkNotKilled.run();
    try {
      wait(KILL_CHECK_MILLIS);
    } catch (InterruptedException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /**
   * Counts memory that is already in use by a whole stage, and evicts cached blocks to cover it.
   */
  public void holdShared(long bytes, Evictor evictor) {
    synchronized (this) {
      shared += bytes;
      execution += bytes;
    }
    while (isOverfull() && evictor.evictOne(Evictor.NO_NODE)) {
      // Each round drops one block.
    }
  }

  private synchronized boolean isOverfull() {
    return execution + storage > layout.total() && storage > layout.protectedStorage();
  }

  public synchronized void releaseShared(long bytes) {
    shared -= bytes;
    releaseExecution(bytes);
  }

  synchronized void forceExecution(long bytes) {
    execution += bytes;
  }

  synchronized void releaseExecution(long bytes) {
    execution -= bytes;
    notifyAll();
  }

  /**
   * Grants all of {@code bytes} for a block of a node, or nothing. Blocks of the same node are
   * never evicted for it, or a scan over a node too large for the cache would keep none of it.
   *
   * @param blockBytes the block's size with these bytes, so that a hopeless one evicts nothing more
   */
  public boolean acquireStorage(long bytes, long blockBytes, int nodeId, Evictor evictor) {
    do {
      synchronized (this) {
        long limit = Math.min(layout.maxStorage(), layout.total() - execution);
        if (blockBytes > limit) {
          return false;
        } else if (storage + bytes <= limit) {
          storage += bytes;
          return true;
        }
      }
    } while (evictor.evictOne(nodeId));
    return false;
  }

  public synchronized void releaseStorage(long bytes) {
    storage -= bytes;
    notifyAll();
  }
}
