package io.spindle.sql.function.arithmetic;

import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.FixedBuilder;
import io.spindle.sql.vector.FixedVector;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic on decimals: in one long where a batch allows it, then in two, and last in {@link
 * BigDecimal}.
 */
record DecimalKernel(
    Operator operator, Semantics.Mode mode, int leftScale, int rightScale, DataType type)
    implements Arithmetic.Kernel {
  /** Any value whose high word is smaller than this has at most 38 digits. */
  private static final long SAFE_HIGH_WORD = 1L << 62;

  @Override
  public FixedVector apply(FixedVector left, FixedVector right, boolean @Nullable [] nulls) {
    FixedVector result =
        type instanceof DecimalType decimal ? inWords(left, right, nulls, decimal.scale()) : null;
    return result != null ? result : exactly(left, right, nulls);
  }

  /**
   * Null if some row needs more. A type too small for a result in words has 38 digits, so all of
   * these fit.
   */
  private @Nullable FixedVector inWords(
      FixedVector left, FixedVector right, boolean @Nullable [] nulls, int scale) {
    boolean narrow = left.high() == null && right.high() == null;
    if (operator == Operator.DIVIDE) {
      return narrow ? divide(left, right, nulls, scale - leftScale + rightScale) : null;
    }
    int dropped = (operator == Operator.MULTIPLY ? leftScale + rightScale : leftScale) - scale;
    if ((operator != Operator.MULTIPLY && leftScale != rightScale)
        || dropped > Decimals.LONG_DIGITS) {
      return null;
    } else if (!narrow) {
      return dropped == 0 && (operator == Operator.ADD || operator == Operator.SUBTRACT)
          ? addWide(left, right, nulls)
          : null;
    }
    long[] a = left.values();
    long[] b = right.values();
    long[] low = new long[left.size()];
    if (LongLoops.apply(operator, a, b, low)) {
      for (int row = 0; dropped > 0 && row < low.length; row++) {
        low[row] = Decimals.divideHalfUp(low[row], Decimals.POWERS[dropped]);
      }
      return new FixedVector(low.length, low, nulls);
    } else if (dropped > 0) {
      return null;
    }
    long[] high = new long[low.length];
    for (int row = 0; row < low.length; row++) {
      high[row] =
          nulls != null && nulls[row]
              ? low[row] >> 63
              : LongLoops.highWord(operator, a[row], b[row], low[row]);
    }
    return FixedVector.ofWide(low.length, low, high, nulls);
  }

  private @Nullable FixedVector addWide(
      FixedVector left, FixedVector right, boolean @Nullable [] nulls) {
    long[] low = new long[left.size()];
    long[] high = new long[low.length];
    boolean adding = operator == Operator.ADD;
    for (int row = 0; row < low.length; row++) {
      long a = left.get(row);
      long b = right.get(row);
      low[row] = adding ? a + b : a - b;
      high[row] =
          adding
              ? left.highAt(row) + right.highAt(row) + LongLoops.carry(a, low[row])
              : left.highAt(row) - right.highAt(row) - LongLoops.carry(b, a);
      if (high[row] >= SAFE_HIGH_WORD
          || high[row] <= -SAFE_HIGH_WORD
          || Math.abs(left.highAt(row)) >= SAFE_HIGH_WORD) {
        return null;
      }
    }
    return FixedVector.ofWide(low.length, low, high, nulls);
  }

  private static @Nullable FixedVector divide(
      FixedVector left, FixedVector right, boolean @Nullable [] nulls, int moreDigits) {
    if (moreDigits < 0 || moreDigits > 2 * Decimals.LONG_DIGITS) {
      return null;
    }
    long firstFactor = Decimals.POWERS[Math.max(0, moreDigits - Decimals.LONG_DIGITS)];
    long factor = Decimals.POWERS[Math.min(moreDigits, Decimals.LONG_DIGITS)];
    long largest = Long.MAX_VALUE / firstFactor;
    long[] low = new long[left.size()];
    long[] high = new long[low.length];
    for (int row = 0; row < low.length; row++) {
      long dividend = Math.abs(left.get(row));
      long divisor = Math.abs(right.get(row));
      if (nulls != null && nulls[row]) {
        continue;
      } else if ((dividend | divisor) < 0 || dividend > largest) {
        return null;
      }
      dividend *= firstFactor;
      long upper = Math.multiplyHigh(dividend, factor);
      long lower = dividend * factor;
      long quotientHigh = upper < divisor ? 0 : upper / divisor;
      long quotient =
          upper == 0 && lower >= 0
              ? lower / divisor
              : Decimals.divideWide(upper - quotientHigh * divisor, lower, divisor);
      long remainder = lower - quotient * divisor;
      if (remainder >= divisor - remainder && ++quotient == 0) {
        quotientHigh++;
      }
      boolean negative = (left.get(row) ^ right.get(row)) < 0;
      low[row] = negative ? -quotient : quotient;
      high[row] = !negative ? quotientHigh : quotient == 0 ? -quotientHigh : ~quotientHigh;
    }
    return FixedVector.ofWide(low.length, low, high, nulls);
  }

  private FixedVector exactly(FixedVector left, FixedVector right, boolean @Nullable [] nulls) {
    FixedBuilder results = new FixedBuilder(left.size());
    for (int row = 0; row < left.size(); row++) {
      Values.add(
          results,
          nulls != null && nulls[row]
              ? null
              : fit(
                  compute(
                      Decimals.get(left, row, leftScale), Decimals.get(right, row, rightScale))));
    }
    return results.build();
  }

  private BigDecimal compute(BigDecimal a, BigDecimal b) {
    return switch (operator) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> a.divide(b, ((DecimalType) type).scale(), RoundingMode.HALF_UP);
      case WHOLE_DIVIDE -> a.divide(b, 0, RoundingMode.DOWN);
      case REMAINDER -> a.remainder(b);
      case POSITIVE_REMAINDER ->
          a.signum() < 0 ? a.remainder(b).add(b).remainder(b) : a.remainder(b);
    };
  }

  private @Nullable Object fit(BigDecimal value) {
    if (!(type instanceof DecimalType decimal)) {
      if (mode == Semantics.Mode.ANSI && value.toBigInteger().bitLength() >= Long.SIZE) {
        throw SqlErrors.overflow(type, operator.alternative);
      }
      return value.longValue();
    }
    BigDecimal fitted = Decimals.fit(value, decimal);
    if (fitted == null && mode == Semantics.Mode.ANSI) {
      throw SqlErrors.decimalOutOfRange(value, decimal);
    }
    return fitted;
  }
}
