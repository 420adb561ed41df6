package io.spindle.sql.function.arithmetic;

/** Wrapping arithmetic on arrays, for integers and for unscaled decimals. */
final class LongLoops {
  private LongLoops() {}

  /** Fills {@code out}, and tells whether all of it is exact. A divisor of zero gives zero. */
  static boolean apply(Operator operator, long[] a, long[] b, long[] out) {
    return switch (operator) {
      case ADD -> add(a, b, out);
      case SUBTRACT -> subtract(a, b, out);
      case MULTIPLY -> multiply(a, b, out);
      case DIVIDE, WHOLE_DIVIDE -> divide(a, b, out);
      case REMAINDER, POSITIVE_REMAINDER ->
          remainder(a, b, out, operator == Operator.POSITIVE_REMAINDER);
    };
  }

  /** The upper half of the exact result, whose lower half is {@code low}. */
  static long highWord(Operator operator, long a, long b, long low) {
    return switch (operator) {
      case ADD -> (a >> 63) + (b >> 63) + carry(a, low);
      case SUBTRACT -> (a >> 63) - (b >> 63) - carry(b, a);
      case MULTIPLY -> Math.multiplyHigh(a, b);
      default -> b == -1 && a < 0 ? 0 : low >> 63;
    };
  }

  static long carry(long before, long after) {
    return Long.compareUnsigned(after, before) < 0 ? 1 : 0;
  }

  private static boolean add(long[] a, long[] b, long[] out) {
    long overflow = 0;
    for (int row = 0; row < out.length; row++) {
      long sum = a[row] + b[row];
      overflow |= (a[row] ^ sum) & (b[row] ^ sum);
      out[row] = sum;
    }
    return overflow >= 0;
  }

  private static boolean subtract(long[] a, long[] b, long[] out) {
    long overflow = 0;
    for (int row = 0; row < out.length; row++) {
      long difference = a[row] - b[row];
      overflow |= (a[row] ^ b[row]) & (a[row] ^ difference);
      out[row] = difference;
    }
    return overflow >= 0;
  }

  private static boolean multiply(long[] a, long[] b, long[] out) {
    long excess = 0;
    for (int row = 0; row < out.length; row++) {
      long product = a[row] * b[row];
      excess |= Math.multiplyHigh(a[row], b[row]) ^ (product >> 63);
      out[row] = product;
    }
    return excess == 0;
  }

  private static boolean divide(long[] a, long[] b, long[] out) {
    boolean exact = true;
    for (int row = 0; row < out.length; row++) {
      out[row] = b[row] == 0 ? 0 : a[row] / b[row];
      exact &= a[row] != Long.MIN_VALUE;
    }
    return exact;
  }

  private static boolean remainder(long[] a, long[] b, long[] out, boolean positive) {
    for (int row = 0; row < out.length; row++) {
      long remainder = b[row] == 0 ? 0 : a[row] % b[row];
      out[row] = positive && remainder < 0 && b[row] > 0 ? remainder + b[row] : remainder;
    }
    return true;
  }
}
