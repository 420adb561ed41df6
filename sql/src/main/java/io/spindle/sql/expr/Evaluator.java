package io.spindle.sql.expr;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;

/** A compiled expression. It may keep state from batch to batch. */
@FunctionalInterface
public interface Evaluator {
  /** A value for every row of the batch, which is not empty. */
  Vector evaluate(Batch batch);

  /** The rows, ascending, for which a boolean expression is true. */
  default int[] select(Batch batch) {
    FixedVector truth = evaluate(batch).asFixed();
    long[] values = truth.values();
    int[] rows = new int[batch.size()];
    int kept = 0;
    for (int row = 0; row < rows.length; row++) {
      rows[kept] = row;
      kept += (int) values[row] & 1;
    }
    return Selections.withoutNulls(Selections.trim(rows, kept), truth.nulls());
  }

  static Vector[] evaluateAll(Evaluator[] evaluators, Batch batch) {
    Vector[] results = new Vector[evaluators.length];
    for (int i = 0; i < results.length; i++) {
      results[i] = evaluators[i].evaluate(batch);
    }
    return results;
  }
}
