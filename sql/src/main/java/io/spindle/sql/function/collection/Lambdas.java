package io.spindle.sql.function.collection;

import io.spindle.sql.expr.Cancellation;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Lambda;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.CallSite;
import io.spindle.sql.function.bind.PendingLambda;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StructField;

/**
 * Resolves a higher-order function's lambdas, and runs one over all the elements of a batch at
 * once.
 */
final class Lambdas {
  private final Evaluator body;
  private final Lambda lambda;
  private final Cancellation cancellation = new Cancellation();

  Lambdas(CallSite site, int index) {
    lambda = (Lambda) site.argument(index);
    body = site.compiler().extendedWith(lambda.parameters()).compile(lambda.body());
  }

  /** Resolves an argument with some or all of these parameters, of which it needs {@code least}. */
  static Lambda resolve(Arguments a, int index, int least, List<StructField> parameters) {
    if (!(a.get(index) instanceof PendingLambda pending)) {
      return (Lambda) a.set(index, new Lambda(List.of(), a.get(index)));
    } else if (pending.arity() < least || pending.arity() > parameters.size()) {
      throw SqlErrors.analysis(
          "INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH",
          "This lambda of %s must have %s parameters, not %d.",
          a.name(),
          least == parameters.size() ? least : least + " or " + parameters.size(),
          pending.arity());
    }
    return (Lambda) a.set(index, pending.resolver().apply(parameters.subList(0, pending.arity())));
  }

  /** Makes a resolved lambda give a type, which it must all but have. */
  static void expect(Arguments a, int index, DataType type) {
    Lambda lambda = (Lambda) a.get(index);
    if (!(lambda.type() instanceof NullType || Types.alike(lambda.type(), type, (x, y) -> true))) {
      throw a.unexpected(index, "a lambda that gives " + type.sql());
    }
    a.set(index, new Lambda(lambda.parameters(), a.cast(lambda.body(), type)));
  }

  /**
   * @param rows for each call, the row of the batch whose columns it sees; ascending
   * @param parameters at least as many as the lambda has
   */
  Vector apply(Batch batch, int[] rows, Vector... parameters) {
    cancellation.check();
    return rows.length == 0
        ? Vector.ofNulls(lambda.type(), 0)
        : Values.flat(
            body.evaluate(
                batch
                    .repeat(rows)
                    .beside(
                        Batch.of(
                            rows.length, Arrays.copyOf(parameters, lambda.parameters().size())))));
  }
}
