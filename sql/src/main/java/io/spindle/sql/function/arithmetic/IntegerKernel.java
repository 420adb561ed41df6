package io.spindle.sql.function.arithmetic;

import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.vector.FixedVector;
import org.apache.spark.sql.types.AnsiIntervalType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** Arithmetic on integers of any width, and on intervals. */
record IntegerKernel(Operator operator, Semantics.Mode mode, DataType type)
    implements Arithmetic.Kernel {
  @Override
  public FixedVector apply(FixedVector left, FixedVector right, boolean @Nullable [] nulls) {
    long[] out = new long[left.size()];
    boolean exact = LongLoops.apply(operator, left.values(), right.values(), out);
    FixedVector result = new FixedVector(out.length, out, nulls);
    int bits = 8 * type.defaultSize();
    if (bits == Long.SIZE
        ? exact || mode == Semantics.Mode.LEGACY
        : Decimals.magnitudeBits(result) < bits) {
      return result;
    }
    boolean[] failed = new boolean[out.length];
    for (int row = 0; row < out.length; row++) {
      long wrapped = (out[row] << -bits) >> -bits;
      failed[row] = result.isNull(row);
      if (mode != Semantics.Mode.LEGACY && !failed[row]) {
        failed[row] =
            wrapped != out[row]
                || LongLoops.highWord(operator, left.get(row), right.get(row), wrapped)
                    != wrapped >> 63;
        if (failed[row] && mode == Semantics.Mode.ANSI) {
          throw overflow(left.get(row), right.get(row));
        }
      }
      out[row] = wrapped;
    }
    return mode == Semantics.Mode.TRY ? result.withNulls(failed) : result;
  }

  private RuntimeException overflow(long a, long b) {
    String condition =
        type instanceof AnsiIntervalType
            ? "INTERVAL_ARITHMETIC_OVERFLOW.WITH_SUGGESTION"
            : type.defaultSize() < Integer.BYTES
                ? "BINARY_ARITHMETIC_OVERFLOW"
                : "ARITHMETIC_OVERFLOW";
    return SqlErrors.arithmetic(
        condition,
        "%d %s %d does not fit %s. Use a wider type, or %s to get null instead.",
        a,
        operator.symbol,
        b,
        type.sql(),
        operator.alternative);
  }
}
