package io.spindle.protocol;

import java.util.Arrays;
import java.util.Objects;

/** Keeps a size in one byte, as an upper bound at most an eighth too high. Zero stays zero. */
public final class BlockSizes {
  private static final long[] BOUNDS = new long[256];

  static {
    BOUNDS[1] = 16;
    for (int code = 2; code < BOUNDS.length; code++) {
      BOUNDS[code] = BOUNDS[code - 1] + BOUNDS[code - 1] / 8;
    }
  }

  private BlockSizes() {}

  public static byte encode(long size) {
    int found = Arrays.binarySearch(BOUNDS, size);
    return (byte) Objects.checkIndex(found >= 0 ? found : -found - 1, BOUNDS.length);
  }

  public static long upperBound(byte code) {
    return BOUNDS[code & 0xFF];
  }
}
