package io.spindle.sql.vector;

import org.jspecify.annotations.Nullable;

/**
 * Values of any fixed-width type, each in a long, so that moving, hashing and comparing them is
 * written once.
 *
 * <p>Booleans are 0 or 1, dates are days, timestamps and day-time intervals are microseconds, and
 * year-month intervals are months. Floats and doubles are both the raw bits of a double. Decimals
 * are unscaled, and have {@link #high} words only if a value needs them. A calendar interval has
 * its microseconds in the low word, and its months and days in the high one.
 */
public final class FixedVector extends Vector {
  private final long[] values;
  private final long @Nullable [] high;

  public FixedVector(int size, long[] values, boolean @Nullable [] nulls) {
    this(size, values, null, nulls);
  }

  public FixedVector(int size, long[] values, long @Nullable [] high, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.values = values;
    this.high = high;
  }

  /** A vector without nulls. */
  public static FixedVector of(long... values) {
    return new FixedVector(values.length, values, null);
  }

  /** 128-bit values, without their high words if all of them fit in a long. */
  public static FixedVector ofWide(int size, long[] low, long[] high, boolean @Nullable [] nulls) {
    long excess = 0;
    for (int row = 0; row < size; row++) {
      excess |= high[row] ^ low[row] >> 63;
    }
    return new FixedVector(size, low, excess == 0 ? null : high, nulls);
  }

  public long[] values() {
    return values;
  }

  /** The upper halves of two's-complement 128-bit values. Absent if they only extend the sign. */
  public long @Nullable [] high() {
    return high;
  }

  public long get(int row) {
    return values[row];
  }

  public long highAt(int row) {
    return high == null ? values[row] >> 63 : high[row];
  }

  public double doubleAt(int row) {
    return Double.longBitsToDouble(values[row]);
  }

  @Override
  public FixedVector gather(int[] rows) {
    return new FixedVector(
        rows.length,
        Selections.gather(values, rows),
        high == null ? null : Selections.gather(high, rows),
        Nulls.gather(nulls, rows));
  }

  @Override
  public FixedVector withNulls(boolean @Nullable [] nulls) {
    return new FixedVector(size, values, high, nulls);
  }

  @Override
  public long bytes() {
    return (long) size * (high == null ? 8 : 16);
  }
}
