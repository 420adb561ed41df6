package io.spindle.sql.orc;

import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.apache.spark.sql.types.DecimalType;

/** Reads decimals, each of which is a number of any length with a scale of its own. */
record DecimalsIn(StreamIn digits, IntegerRuns scales, DecimalType type) {
  private static final int MOST_BITS = 140;

  Vector read(int count) {
    long[] values = scales.read(count);
    long[] high = null;
    for (int i = 0; i < count; i++) {
      long stored = 0;
      int shift = 0;
      int each;
      do {
        each = digits.readByte();
        stored |= (each & 0x7FL) << shift;
        shift += 7;
      } while (each >= 0x80 && shift < 63);
      long missing = type.scale() - values[i];
      long unscaled = IntegerRuns.fromZigzag(stored);
      if (each < 0x80
          && (missing == 0
              || (missing > 0
                  && missing <= Decimals.LONG_DIGITS
                  && Math.abs(unscaled) < Decimals.POWERS[Decimals.LONG_DIGITS - (int) missing]))) {
        values[i] = unscaled * Decimals.POWERS[(int) missing];
      } else {
        BigInteger wide = readRest(stored, each >= 0x80, values[i]);
        values[i] = wide.longValue();
        // Until the end, a high word holds how it differs from the sign of the low one.
        high = high == null ? new long[count] : high;
        high[i] = wide.shiftRight(64).longValue() ^ (values[i] >> 63);
      }
    }
    for (int i = 0; high != null && i < count; i++) {
      high[i] ^= values[i] >> 63;
    }
    return high == null ? FixedVector.of(values) : FixedVector.ofWide(count, values, high, null);
  }

  private BigInteger readRest(long first, boolean continues, long scale) {
    BigInteger stored = BigInteger.valueOf(first);
    boolean hasMore = continues;
    for (int shift = 63; hasMore && shift < MOST_BITS; shift += 7) {
      int each = digits.readByte();
      stored = stored.or(BigInteger.valueOf(each & 0x7F).shiftLeft(shift));
      hasMore = each >= 0x80;
    }
    BigInteger unscaled = stored.testBit(0) ? stored.shiftRight(1).not() : stored.shiftRight(1);
    BigDecimal value =
        hasMore || scale > MOST_BITS || scale < -MOST_BITS
            ? null
            : Decimals.fit(new BigDecimal(unscaled, (int) scale), type);
    if (value == null) {
      throw ReadFaults.corrupt("A value does not fit its type, %s.", type.sql());
    }
    return value.unscaledValue();
  }
}
