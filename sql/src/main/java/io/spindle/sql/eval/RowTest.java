package io.spindle.sql.eval;

import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;

/**
 * A condition that is null exactly where an operand is, and is fastest at listing its true rows.
 */
abstract class RowTest implements Evaluator {
  private final Evaluator[] operands;

  RowTest(Evaluator... operands) {
    this.operands = operands;
  }

  /** Lists the rows that pass in {@code rows}, which has a place for every row. Ignores nulls. */
  abstract int test(Vector[] operands, int[] rows);

  @Override
  public final Vector evaluate(Batch batch) {
    Vector[] values = Evaluator.evaluateAll(operands, batch);
    int[] rows = new int[batch.size()];
    long[] truth = new long[batch.size()];
    for (int i = test(values, rows) - 1; i >= 0; i--) {
      truth[rows[i]] = 1;
    }
    return new FixedVector(truth.length, truth, Nulls.union(values, truth.length));
  }

  @Override
  public final int[] select(Batch batch) {
    Vector[] values = Evaluator.evaluateAll(operands, batch);
    int[] rows = new int[batch.size()];
    return Selections.withoutNulls(
        Selections.trim(rows, test(values, rows)), Nulls.union(values, rows.length));
  }
}
