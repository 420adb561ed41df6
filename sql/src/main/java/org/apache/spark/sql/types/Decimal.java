package org.apache.spark.sql.types;

import io.spindle.sql.type.SqlErrors;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A decimal number as some of Spark's signatures take it. Rows hold {@link BigDecimal}s. */
public final class Decimal implements Serializable, Comparable<Decimal> {
  private final BigDecimal value;
  private final int precision;

  private Decimal(BigDecimal value, int precision) {
    this.value = value;
    this.precision = precision;
  }

  public static Decimal apply(BigDecimal value) {
    BigDecimal plain = value.scale() < 0 ? value.setScale(0) : value;
    return new Decimal(plain, Math.max(plain.precision(), plain.scale()));
  }

  public static Decimal apply(BigDecimal value, int precision, int scale) {
    BigDecimal rounded = value.setScale(scale, RoundingMode.HALF_UP);
    if (rounded.precision() > precision) {
      throw SqlErrors.decimalOutOfRange(value, new DecimalType(precision, scale));
    }
    return new Decimal(rounded, precision);
  }

  public static Decimal apply(long unscaled, int precision, int scale) {
    return apply(BigDecimal.valueOf(unscaled, scale), precision, scale);
  }

  public static Decimal apply(String value) {
    return apply(new BigDecimal(value));
  }

  public static Decimal apply(BigInteger value) {
    return apply(new BigDecimal(value));
  }

  public static Decimal apply(int value) {
    return apply(value, 10, 0);
  }

  public static Decimal apply(long value) {
    return apply(value, 20, 0);
  }

  public static Decimal apply(double value) {
    return apply(BigDecimal.valueOf(value));
  }

  public int precision() {
    return precision;
  }

  public int scale() {
    return value.scale();
  }

  public BigDecimal toJavaBigDecimal() {
    return value;
  }

  public BigInteger toJavaBigInteger() {
    return value.toBigInteger();
  }

  public long toUnscaledLong() {
    return value.unscaledValue().longValueExact();
  }

  public double toDouble() {
    return value.doubleValue();
  }

  public float toFloat() {
    return value.floatValue();
  }

  public long toLong() {
    return value.longValue();
  }

  public int toInt() {
    return value.intValue();
  }

  public boolean isZero() {
    return value.signum() == 0;
  }

  public String toPlainString() {
    return value.toPlainString();
  }

  public int compare(Decimal other) {
    return compareTo(other);
  }

  @Override
  public int compareTo(Decimal other) {
    return value.compareTo(other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Decimal that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return value.stripTrailingZeros().hashCode();
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
