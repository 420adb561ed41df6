package io.spindle.executor;

import io.spindle.error.Unchecked;
import io.spindle.memory.Evictor;
import io.spindle.memory.MemoryManager;
import io.spindle.task.StageValue;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values that one stage attempt's tasks share on this executor. Thread-safe. */
final class StageValues implements AutoCloseable {
  private final MemoryManager memory;
  private final Evictor evictor;
  private final Map<Long, Slot> slots = new ConcurrentHashMap<>();
  private long held;
  private boolean closed;

  StageValues(MemoryManager memory, Evictor evictor) {
    this.memory = memory;
    this.evictor = evictor;
  }

  /** If the maker fails, only its own task does; the next one to ask tries again. */
  <T> T get(long key, Supplier<StageValue<T>> maker) {
    Slot slot = slots.computeIfAbsent(key, unused -> new Slot());
    synchronized (slot) {
      if (slot.value == null) {
        StageValue<T> made = maker.get();
        memory.holdShared(made.bytes(), evictor);
        track(made.bytes());
        slot.value = made.value();
      }
      return Unchecked.cast(slot.value);
    }
  }

  private synchronized void track(long bytes) {
    held += bytes;
    if (closed) {
      close(); // A task that was killed has outlived its stage.
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    memory.releaseShared(held);
    held = 0;
  }

  private static final class Slot {
    @Nullable Object value;
  }
}
