package io.spindle.sql.function.arithmetic;

import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.type.DecimalTypes;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Nulls;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.FloatType;
import org.jspecify.annotations.Nullable;

/** An operator on two numbers of one type, two intervals of one kind, or any two decimals. */
public record Arithmetic(Operator operator, Semantics.Mode mode) implements Operation {
  @Override
  public String name() {
    return operator.symbol;
  }

  @Override
  public boolean propagatesNull() {
    return true;
  }

  @Override
  public boolean canFail(Call call) {
    if (mode != Semantics.Mode.ANSI) {
      return false;
    } else if (operator.divides()) {
      boolean nonZero =
          call.arguments().get(1) instanceof Literal divisor && (divisor.longValue() << 1) != 0;
      return !nonZero
          || operator == Operator.WHOLE_DIVIDE
          || (operator == Operator.DIVIDE && mayOverflow(call.type()));
    }
    return mayOverflow(call.type());
  }

  private static boolean mayOverflow(DataType result) {
    return result instanceof DecimalType decimal
        ? decimal.precision() == DecimalTypes.MAX_DIGITS
        : !Types.isFloating(result);
  }

  @Override
  public Evaluator compile(Call call, Compiler compiler) {
    Expr first = call.arguments().get(0);
    Expr second = call.arguments().get(1);
    Evaluator left = compiler.compile(first);
    Evaluator right = compiler.compile(second);
    Kernel kernel =
        first.type() instanceof DecimalType a && second.type() instanceof DecimalType b
            ? new DecimalKernel(operator, mode, a.scale(), b.scale(), call.type())
            : Types.isFloating(call.type())
                ? new FloatingKernel(operator, call.type() instanceof FloatType)
                : new IntegerKernel(operator, mode, call.type());
    boolean mayBeZero =
        operator.divides()
            && !(second instanceof Literal divisor && (divisor.longValue() << 1) != 0);
    boolean floating = Types.isFloating(second.type());
    return batch -> {
      // As in Spark, a divisor comes first, so that where it is null the dividend cannot fail.
      FixedVector early = (operator.divides() ? right : left).evaluate(batch).asFixed();
      FixedVector late = (operator.divides() ? left : right).evaluate(batch).asFixed();
      FixedVector a = operator.divides() ? late : early;
      FixedVector b = operator.divides() ? early : late;
      boolean[] nulls = Nulls.union(a.nulls(), b.nulls(), batch.size());
      return kernel.apply(a, b, mayBeZero ? withZeros(b, floating, nulls) : nulls);
    };
  }

  private boolean @Nullable [] withZeros(
      FixedVector divisors, boolean floating, boolean @Nullable [] nulls) {
    long[] values = divisors.values();
    long significant = floating ? Long.MAX_VALUE : -1;
    boolean[] zeros = null;
    for (int row = 0; row < divisors.size(); row++) {
      if ((values[row] & significant) == 0
          && (floating || divisors.highAt(row) == 0)
          && (nulls == null || !nulls[row])) {
        if (mode == Semantics.Mode.ANSI) {
          throw operator.byZero();
        }
        zeros = zeros == null ? new boolean[divisors.size()] : zeros;
        zeros[row] = true;
      }
    }
    return Nulls.union(nulls, zeros, divisors.size());
  }

  /** An operator for one kind of number. */
  interface Kernel {
    /**
     * @param nulls the rows that have no result, which include those with a divisor of zero
     */
    FixedVector apply(FixedVector left, FixedVector right, boolean @Nullable [] nulls);
  }
}
