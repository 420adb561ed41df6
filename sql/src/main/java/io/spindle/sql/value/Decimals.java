package io.spindle.sql.value;

import io.spindle.sql.vector.FixedBuilder;
import io.spindle.sql.vector.FixedVector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Unscaled decimal values, in one long or two. */
public final class Decimals {
  /** The powers of ten that fit a long. Never written to. */
  @SuppressWarnings("MutablePublicArray")
  public static final long[] POWERS = new long[19];

  public static final int LONG_DIGITS = 18;

  static {
    POWERS[0] = 1;
    for (int i = 1; i < POWERS.length; i++) {
      POWERS[i] = POWERS[i - 1] * 10;
    }
  }

  private Decimals() {}

  public static BigDecimal get(FixedVector vector, int row, int scale) {
    long low = vector.get(row);
    long high = vector.highAt(row);
    return high == low >> 63
        ? BigDecimal.valueOf(low, scale)
        : new BigDecimal(
            new BigInteger(ByteBuffer.allocate(16).putLong(high).putLong(low).array()), scale);
  }

  /** Adds a value that already has the column's scale and fits its precision. */
  public static void add(FixedBuilder builder, BigDecimal value) {
    if (value.precision() <= LONG_DIGITS) {
      builder.add(value.scaleByPowerOfTen(value.scale()).longValue());
    } else {
      BigInteger unscaled = value.unscaledValue();
      builder.addWide(unscaled.shiftRight(64).longValue(), unscaled.longValue());
    }
  }

  /** The value rounded half up to the type's scale, or null if it does not fit. */
  public static @Nullable BigDecimal fit(BigDecimal value, DecimalType type) {
    // Settled by magnitude first, since rescaling 1e-999999999 would take for ever.
    long wholeDigits = (long) value.precision() - value.scale();
    if (value.signum() == 0 || wholeDigits < -type.scale()) {
      return BigDecimal.valueOf(0, type.scale());
    } else if (wholeDigits > type.precision() - type.scale()) {
      return null;
    }
    BigDecimal rounded = value.setScale(type.scale(), RoundingMode.HALF_UP);
    return rounded.precision() <= type.precision() ? rounded : null;
  }

  /**
   * A double as it prints, rounded to {@code scale} places and without its point; or {@link
   * PlainValues#NONE} if it is large, or so near a tie that the product's error could decide.
   */
  public static long unscaledIfClear(double value, int scale) {
    if (scale < 0 || scale > LONG_DIGITS) {
      return PlainValues.NONE;
    }
    double scaled = value * (double) POWERS[scale];
    double nearest = Math.rint(scaled);
    return Math.abs(scaled) < 1e12 && Math.abs(scaled - nearest) < 0.499
        ? (long) nearest
        : PlainValues.NONE;
  }

  /** Division by a positive number that rounds halves away from zero. */
  public static long divideHalfUp(long dividend, long divisor) {
    long quotient = dividend / divisor;
    long remainder = Math.abs(dividend - quotient * divisor);
    return remainder >= divisor - remainder ? quotient + Long.signum(dividend) : quotient;
  }

  /**
   * A number of bits that no value's magnitude exceeds two to the power of; 128 if there are high
   * words.
   */
  public static int magnitudeBits(FixedVector vector) {
    if (vector.high() != null) {
      return 128;
    }
    long[] values = vector.values();
    long any = 0;
    for (int row = 0, size = vector.size(); row < size; row++) {
      any |= values[row] ^ (values[row] >> 63);
    }
    return bits(any);
  }

  public static int bits(long magnitude) {
    return Long.SIZE - Long.numberOfLeadingZeros(magnitude);
  }

  /**
   * The quotient of an unsigned 128-bit number by a positive divisor greater than its high word.
   */
  public static long divideWide(long high, long low, long divisor) {
    // Knuth's long division, in two digits of 32 bits.
    int shift = Long.numberOfLeadingZeros(divisor);
    long normal = divisor << shift;
    long top = (high << shift) | (low >>> (64 - shift));
    long rest = low << shift;
    long first = quotientDigit(top, rest >>> 32, normal);
    long carried = ((top << 32) | (rest >>> 32)) - first * normal;
    return (first << 32) | quotientDigit(carried, rest & 0xFFFF_FFFFL, normal);
  }

  private static long quotientDigit(long top, long next, long divisor) {
    long upper = divisor >>> 32;
    long digit = ((top >>> 1) / upper) << 1;
    long remainder = top - digit * upper;
    if (remainder >= upper) {
      digit++;
      remainder -= upper;
    }
    while (remainder >>> 32 == 0
        && (digit >>> 32 != 0
            || Long.compareUnsigned(digit * (divisor & 0xFFFF_FFFFL), (remainder << 32) | next)
                > 0)) {
      digit--;
      remainder += upper;
    }
    return digit;
  }
}
