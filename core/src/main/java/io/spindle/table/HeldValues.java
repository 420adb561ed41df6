package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import io.spindle.heap.GrowingSize;
import io.spindle.task.MemoryAccount;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the values of a grouping. Those that came as objects, from a parent in the same task, are
 * kept as they are while memory allows, since encoding and decoding them would be wasted work.
 */
final class HeldValues {
  private final RecordCodec codec;
  private final MemoryAccount memory;
  private final List<Object> held = new ArrayList<>();
  private final GrowingSize size = new GrowingSize();
  private final ByteReader reader = new ByteReader(new byte[0]);
  private boolean full;

  HeldValues(TaskScope task) {
    this.codec = task.codec();
    this.memory = task.services().openMemoryAccount();
  }

  /** Returns a reference to {@code value}, or -1 if it should be encoded. */
  int hold(@Nullable Object value) {
    if (full || value == null || value instanceof Number || value instanceof String) {
      return -1;
    }
    // Held values cannot spill, so they may take only half of what the task could have.
    if (size.add(value) && !memory.tryHold(2 * size.bytes())) {
      full = true;
      stopHolding();
      return -1;
    }
    held.add(value);
    return held.size() - 1;
  }

  void stopHolding() {
    memory.shrinkTo(size.bytes());
  }

  @Nullable Object decode(byte[] bytes, int at) {
    return Tags.at(bytes, at) == Tags.REFERENCE
        ? held.get(RawMemory.getInt(bytes, at + 1))
        : codec.read(reader.moveTo(bytes, at));
  }

  void release() {
    held.clear();
    memory.shrinkTo(0);
  }
}
