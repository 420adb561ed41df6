package io.spindle.sql.aggregate;

import java.util.Arrays;

/** Grows per-group arrays in steps, so that the copying stays linear. */
public final class Growth {
  private Growth() {}

  public static long[] toHold(long[] array, int length) {
    return length <= array.length
        ? array
        : Arrays.copyOf(array, Math.max(length, array.length + array.length / 2));
  }

  public static int[] toHold(int[] array, int length) {
    return length <= array.length
        ? array
        : Arrays.copyOf(array, Math.max(length, array.length + array.length / 2));
  }
}
