package io.spindle.sql.function.arithmetic;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import io.spindle.sql.vector.FixedVector;
import org.jspecify.annotations.Nullable;

/** Arithmetic on doubles. Rounding the result to a float gives what arithmetic on floats would. */
record FloatingKernel(Operator operator, boolean single) implements Arithmetic.Kernel {
  @Override
  public FixedVector apply(FixedVector left, FixedVector right, boolean @Nullable [] nulls) {
    long[] a = left.values();
    long[] b = right.values();
    long[] out = new long[left.size()];
    switch (operator) {
      case ADD -> {
        for (int row = 0; row < out.length; row++) {
          out[row] = doubleToRawLongBits(longBitsToDouble(a[row]) + longBitsToDouble(b[row]));
        }
      }
      case SUBTRACT -> {
        for (int row = 0; row < out.length; row++) {
          out[row] = doubleToRawLongBits(longBitsToDouble(a[row]) - longBitsToDouble(b[row]));
        }
      }
      case MULTIPLY -> {
        for (int row = 0; row < out.length; row++) {
          out[row] = doubleToRawLongBits(longBitsToDouble(a[row]) * longBitsToDouble(b[row]));
        }
      }
      case DIVIDE -> {
        for (int row = 0; row < out.length; row++) {
          out[row] = doubleToRawLongBits(longBitsToDouble(a[row]) / longBitsToDouble(b[row]));
        }
      }
      default -> {
        for (int row = 0; row < out.length; row++) {
          out[row] = doubleToRawLongBits(remainder(left.doubleAt(row), right.doubleAt(row)));
        }
      }
    }
    for (int row = 0; single && row < out.length; row++) {
      out[row] = doubleToRawLongBits((float) longBitsToDouble(out[row]));
    }
    return new FixedVector(out.length, out, nulls);
  }

  private double remainder(double a, double b) {
    double remainder = a % b;
    return operator == Operator.POSITIVE_REMAINDER && remainder < 0
        ? (single ? (float) (remainder + b) : remainder + b) % b
        : remainder;
  }
}
