package io.spindle.sql.vector;

import java.io.Serializable;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * The values of one column in some rows. A vector knows its layout, not its SQL type.
 *
 * <p>Its arrays may be longer than its size, are shared freely, and must never be written to. A
 * null row holds an arbitrary value that is safe to read.
 */
public abstract sealed class Vector implements Serializable
    permits FixedVector, BytesVector, DictionaryVector, ArrayVector, StructVector {
  final int size;
  final boolean @Nullable [] nulls;

  Vector(int size, boolean @Nullable [] nulls) {
    this.size = size;
    this.nulls = nulls;
  }

  /** A vector of nothing but nulls. */
  public static Vector ofNulls(DataType type, int size) {
    VectorBuilder builder = VectorBuilder.of(type, 1);
    builder.addNull();
    return builder.build().repeat(0, size);
  }

  public final int size() {
    return size;
  }

  /** Which rows are null. Absent if none is, though a mask may also be all false. */
  public final boolean @Nullable [] nulls() {
    return nulls;
  }

  public final boolean isNull(int row) {
    return nulls != null && nulls[row];
  }

  /** The given rows, in the given order. Strings and elements are not copied. */
  public abstract Vector gather(int[] rows);

  /** The same values under another mask, which replaces this one. */
  public abstract Vector withNulls(boolean @Nullable [] nulls);

  /** The size that a copy of these rows would have in memory. */
  public abstract long bytes();

  /** Like {@link #gather}, but a negative row gives null. This vector must not be empty. */
  public final Vector gatherOrNull(int[] rows) {
    int[] present = new int[rows.length];
    boolean[] missing = new boolean[rows.length];
    for (int i = 0; i < rows.length; i++) {
      present[i] = Math.max(rows[i], 0);
      missing[i] = rows[i] < 0;
    }
    Vector gathered = gather(present);
    return gathered.withNulls(Nulls.union(missing, gathered.nulls, rows.length));
  }

  public final Vector repeat(int row, int count) {
    return gather(Selections.repeat(row, count));
  }

  /** These strings or binaries, with any dictionary resolved. */
  public BytesVector asBytes() {
    return (BytesVector) this;
  }

  public final FixedVector asFixed() {
    return (FixedVector) this;
  }
}
