package io.spindle.sql.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists of row numbers. Unlike a vector's arrays, they are exactly as long as their content. */
public final class Selections {
  private Selections() {}

  public static int[] range(int from, int to) {
    int[] rows = new int[to - from];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = from + i;
    }
    return rows;
  }

  public static int[] repeat(int row, int count) {
    int[] rows = new int[count];
    if (row != 0) {
      Arrays.fill(rows, row);
    }
    return rows;
  }

  /** The first {@code count} of {@code rows}; the same array if that is all. */
  public static int[] trim(int[] rows, int count) {
    return count == rows.length ? rows : Arrays.copyOf(rows, count);
  }

  /** The rows below {@code size} whose flag is {@code wanted}. An absent mask is all false. */
  public static int[] where(boolean @Nullable [] flags, boolean wanted, int size) {
    if (flags == null) {
      return range(0, wanted ? 0 : size);
    }
    int[] rows = new int[size];
    int kept = 0;
    for (int row = 0; row < size; row++) {
      rows[kept] = row;
      kept += flags[row] == wanted ? 1 : 0;
    }
    return trim(rows, kept);
  }

  /** The rows below {@code size} that are not among {@code rows}. */
  public static int[] complement(int[] rows, int size) {
    return where(flags(rows, size), false, size);
  }

  public static boolean[] flags(int[] rows, int size) {
    boolean[] flags = new boolean[size];
    for (int row : rows) {
      flags[row] = true;
    }
    return flags;
  }

  /** Those of {@code rows} that are not null. */
  public static int[] withoutNulls(int[] rows, boolean @Nullable [] nulls) {
    if (nulls == null) {
      return rows;
    }
    int[] present = new int[rows.length];
    int kept = 0;
    for (int row : rows) {
      present[kept] = row;
      kept += nulls[row] ? 0 : 1;
    }
    return trim(present, kept);
  }

  public static int[] gather(int[] values, int[] rows) {
    int[] gathered = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      gathered[i] = values[rows[i]];
    }
    return gathered;
  }

  public static long[] gather(long[] values, int[] rows) {
    long[] gathered = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      gathered[i] = values[rows[i]];
    }
    return gathered;
  }
}
