package io.spindle.sql.parquet.encoding;

import java.util.ArrayList;
import java.util.List;

/** The arrays that one task uses again, so that reading pages makes no garbage. */
public final class Buffers {
  private static final int MOST_KEPT = 64;

  private final List<byte[]> free = new ArrayList<>();
  private int[] scratch = new int[0];

  /** An array for {@code size} bytes of a {@link Slice}, with arbitrary content. */
  public byte[] take(int size) {
    int needed = Math.addExact(size, Slice.PADDING);
    // The array that was given back last is the likeliest to be in the processor's cache.
    for (int i = free.size() - 1; i >= 0; i--) {
      if (free.get(i).length >= needed && free.get(i).length / 4 <= needed) {
        return free.remove(i);
      }
    }
    return new byte[Math.max(needed, needed + needed / 8)];
  }

  /** Takes back an array that nothing points into any more. */
  public void give(byte[] buffer) {
    if (free.size() == MOST_KEPT) {
      free.remove(0);
    }
    free.add(buffer);
  }

  /** Valid until the next call. */
  int[] scratch(int size) {
    if (scratch.length < size) {
      scratch = new int[size];
    }
    return scratch;
  }
}
