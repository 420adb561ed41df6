package io.spindle.sql.file;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.function.cast.Casts;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Vector;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;

/** Converts whole vectors with SQL's own casts. */
public final class Casting {
  private Casting() {}

  /** For one thread, and for vectors that are not empty. */
  public static UnaryOperator<Vector> of(DataType from, DataType to, Semantics semantics) {
    Attribute value = new Attribute(0, "value", from, true);
    Evaluator cast =
        new ExprCompiler(List.of(value), 0).compile(Casts.explicit(value, to, semantics));
    return values -> cast.evaluate(Batch.of(values.size(), values));
  }

  /**
   * Fails in any mode for a value that does not fit, with what {@code misfit} makes of the error.
   */
  public static UnaryOperator<Vector> checked(
      DataType from, DataType to, Semantics semantics, UnaryOperator<RuntimeException> misfit) {
    UnaryOperator<Vector> cast = of(from, to, semantics.with(Semantics.Mode.ANSI));
    return values -> {
      try {
        return cast.apply(values);
      } catch (RuntimeException failure) {
        throw misfit.apply(failure);
      }
    };
  }
}
