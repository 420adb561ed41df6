package io.spindle.sql.value;

import io.spindle.codec.ByteWriter;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.IntegralType;

/** Writes the usual numbers straight to bytes, as {@link ValueText} would. */
public final class PlainNumbers {
  /** With more places, a decimal may be written with an exponent. */
  private static final int SHORT_FRACTION = 6;

  private PlainNumbers() {}

  /** Writes nothing and returns false for another type, or a value that needs more care. */
  public static boolean print(long value, DataType type, ByteWriter out) {
    if (type instanceof DecimalType decimal) {
      return decimal.scale() <= SHORT_FRACTION && printScaled(value, decimal.scale(), out);
    }
    return type instanceof DoubleType
        ? printShort(Double.longBitsToDouble(value), out)
        : type instanceof IntegralType && printScaled(value, 0, out);
  }

  /** A double that a few decimals spell exactly, in the range where Java writes no exponent. */
  private static boolean printShort(double value, ByteWriter out) {
    long digits = Math.round(value * 1e6);
    if (!(Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7) || (double) digits / 1e6 != value) {
      return false;
    }
    int scale = SHORT_FRACTION;
    for (; scale > 1 && digits % 10 == 0; scale--) {
      digits /= 10;
    }
    return printScaled(digits, scale, out);
  }

  private static boolean printScaled(long value, int scale, ByteWriter out) {
    if (value == Long.MIN_VALUE) {
      return false;
    } else if (value < 0) {
      out.writeByte('-');
    }
    long magnitude = Math.abs(value);
    long whole = scale == 0 ? magnitude : magnitude / Decimals.POWERS[scale];
    int count = 1;
    while (count <= Decimals.LONG_DIGITS && whole >= Decimals.POWERS[count]) {
      count++;
    }
    printDigits(whole, count, out);
    if (scale > 0) {
      printPart('.', magnitude - whole * Decimals.POWERS[scale], scale, out);
    }
    return true;
  }

  public static void printDigits(long value, int count, ByteWriter out) {
    byte[] bytes = out.reserve(count);
    int start = out.position();
    long rest = value;
    int at = start + count - 1;
    for (; at > start; at -= 2) {
      long higher = rest / 100;
      int pair = (int) (rest - 100 * higher);
      bytes[at] = (byte) ('0' + pair % 10);
      bytes[at - 1] = (byte) ('0' + pair / 10);
      rest = higher;
    }
    if (at == start) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    out.position(start + count);
  }

  public static void printPart(char mark, long value, int count, ByteWriter out) {
    out.writeByte(mark);
    printDigits(value, count, out);
  }
}
