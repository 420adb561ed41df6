package io.spindle.sql.function.arithmetic;

import static io.spindle.sql.function.bind.TypeClass.ANY_INTERVAL;
import static io.spindle.sql.function.bind.TypeClass.NUMBER;
import static io.spindle.sql.function.bind.TypeClass.anyOf;

import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.FractionalType;
import org.apache.spark.sql.types.IntegralType;

/** Negation, or the absolute value, of a number or an interval. */
record Sign(boolean absolute, boolean wraps) implements Operation {
  static Expr bind(Arguments a, boolean absolute) {
    Expr value = a.as(0, anyOf(NUMBER, ANY_INTERVAL));
    return new Call(
        new Sign(absolute, a.session().legacy() && value.type() instanceof IntegralType),
        a.all(),
        value.type(),
        value.nullable());
  }

  @Override
  public String name() {
    return absolute ? "abs" : "negative";
  }

  @Override
  public boolean propagatesNull() {
    return true;
  }

  @Override
  public boolean canFail(Call call) {
    return !wraps && !(call.type() instanceof FractionalType);
  }

  @Override
  public Evaluator compile(Call call, Compiler compiler) {
    Evaluator input = compiler.compile(call.arguments().get(0));
    DataType type = call.type();
    return batch -> {
      FixedVector values = input.evaluate(batch).asFixed();
      return Types.isFloating(type)
          ? ofDoubles(values)
          : type instanceof DecimalType ? ofDecimals(values) : ofIntegers(values, type);
    };
  }

  private Vector ofDoubles(FixedVector values) {
    long[] out = new long[values.size()];
    for (int row = 0; row < out.length; row++) {
      out[row] = absolute ? values.get(row) & Long.MAX_VALUE : values.get(row) ^ Long.MIN_VALUE;
    }
    return new FixedVector(out.length, out, values.nulls());
  }

  private Vector ofDecimals(FixedVector values) {
    long[] low = new long[values.size()];
    long[] high = new long[low.length];
    for (int row = 0; row < low.length; row++) {
      boolean flips = !absolute || values.highAt(row) < 0;
      low[row] = flips ? -values.get(row) : values.get(row);
      high[row] =
          !flips ? values.highAt(row) : low[row] == 0 ? -values.highAt(row) : ~values.highAt(row);
    }
    return FixedVector.ofWide(low.length, low, high, values.nulls());
  }

  private Vector ofIntegers(FixedVector values, DataType type) {
    long least = -1L << (8 * type.defaultSize() - 1);
    long[] out = new long[values.size()];
    for (int row = 0; row < out.length; row++) {
      long value = values.get(row);
      if (value == least && !wraps && !values.isNull(row)) {
        throw SqlErrors.arithmetic(
            "ARITHMETIC_OVERFLOW",
            "The least %s has no positive counterpart. Cast it to a wider type first.",
            type.sql());
      }
      out[row] = value == least ? least : absolute ? Math.abs(value) : -value;
    }
    return new FixedVector(out.length, out, values.nulls());
  }
}
