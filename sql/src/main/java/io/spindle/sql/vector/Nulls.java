package io.spindle.sql.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Null masks, in which an absent mask means that no row is null. */
public final class Nulls {
  private Nulls() {}

  /** Null where either is. The result may be one of the arguments. */
  public static boolean @Nullable [] union(
      boolean @Nullable [] left, boolean @Nullable [] right, int size) {
    if (left == null || right == null) {
      return left == null ? right : left;
    }
    boolean[] either = Arrays.copyOf(left, size);
    for (int row = 0; row < size; row++) {
      either[row] |= right[row];
    }
    return either;
  }

  /** Null where any of the vectors is. */
  public static boolean @Nullable [] union(Vector[] vectors, int size) {
    boolean[] any = null;
    for (Vector vector : vectors) {
      any = union(any, vector.nulls, size);
    }
    return any;
  }

  public static boolean @Nullable [] gather(boolean @Nullable [] nulls, int[] rows) {
    if (nulls == null) {
      return null;
    }
    boolean[] gathered = new boolean[rows.length];
    boolean any = false;
    for (int i = 0; i < rows.length; i++) {
      gathered[i] = nulls[rows[i]];
      any |= gathered[i];
    }
    return any ? gathered : null;
  }
}
