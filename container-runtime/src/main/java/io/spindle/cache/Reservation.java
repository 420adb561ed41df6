package io.spindle.cache;

import io.spindle.memory.Evictor;
import io.spindle.memory.MemoryManager;

/** Storage memory for a block while it is being filled. One thread uses it. */
final class Reservation implements AutoCloseable {
  private final MemoryManager memory;
  private final Evictor evictor;
  private final int nodeId;
  private long held;

  Reservation(MemoryManager memory, Evictor evictor, int nodeId) {
    this.memory = memory;
    this.evictor = evictor;
    this.nodeId = nodeId;
  }

  boolean tryHold(long bytes) {
    return bytes <= held || growTo(bytes + Math.min(bytes / 4, 1 << 20)) || growTo(bytes);
  }

  private boolean growTo(long bytes) {
    boolean granted = memory.acquireStorage(bytes - held, bytes, nodeId, evictor);
    held = granted ? bytes : held;
    return granted;
  }

  /** Gives back all but {@code bytes}, which become the caller's to release. */
  void keep(long bytes) {
    memory.releaseStorage(held - bytes);
    held = 0;
  }

  @Override
  public void close() {
    keep(0);
  }
}
