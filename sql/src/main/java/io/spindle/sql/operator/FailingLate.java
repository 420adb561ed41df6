package io.spindle.sql.operator;

import io.spindle.error.Unchecked;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Transforms batches as if row by row: when a row fails, the rows before it are given first. A
 * limit that they fill never meets the failure, as on Spark.
 */
final class FailingLate {
  private FailingLate() {}

  /**
   * @param exprs what {@code transform} evaluates. Random ones cannot be tried again.
   */
  static Batches map(Batches input, List<Expr> exprs, UnaryOperator<Batch> transform) {
    return Lists.any(exprs, Exprs::canFail) && Lists.all(exprs, Exprs::isDeterministic)
        ? input.flatMap(batch -> attempt(batch, transform))
        : input.map(transform);
  }

  @SuppressWarnings(
      "CatchingUnchecked") // A user's function fails with a checked exception, undeclared.
  private static Batches attempt(Batch batch, UnaryOperator<Batch> transform) {
    try {
      Batch result = transform.apply(batch);
      return Batches.slices(result, result.size());
    } catch (Exception e) {
      if (batch.size() == 1 || !SqlErrors.isOfValue(e)) {
        throw e;
      }
      int half = batch.size() / 2;
      return attempt(batch.slice(0, half), transform)
          .then(() -> attempt(batch.slice(half, batch.size()), transform))
          .then(
              () -> {
                throw Unchecked.rethrow(e);
              });
    }
  }
}
