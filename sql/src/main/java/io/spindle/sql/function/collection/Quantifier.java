package io.spindle.sql.function.collection;

import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.function.bind.CallSite;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;

/** {@code exists} and {@code forall}, which stop at the first element that settles the result. */
final class Quantifier implements Evaluator {
  private final Evaluator input;
  private final Lambdas test;
  private final boolean isPure;
  private final long decisive;

  Quantifier(CallSite site, long decisive) {
    this.input = site.compiler().compile(site.argument(0));
    this.test = new Lambdas(site, 1);
    this.isPure = Exprs.isPure(site.argument(1));
    this.decisive = decisive;
  }

  @Override
  public Vector evaluate(Batch batch) {
    ArrayVector arrays = ((ArrayVector) input.evaluate(batch)).compact();
    Outcomes outcomes = new Outcomes(arrays);
    if (!(isPure && triesAllAtOnce(batch, arrays, outcomes))) {
      tryInTurn(batch, arrays, outcomes);
    }
    return new FixedVector(batch.size(), outcomes.truth, outcomes.nulls);
  }

  /**
   * The fast way. It declines if an element fails, since an earlier one may have settled its row.
   */
  private boolean triesAllAtOnce(Batch batch, ArrayVector arrays, Outcomes outcomes) {
    int[] rows = Values.rowsOfElements(arrays);
    Vector results = SqlErrors.unlessValueFails(() -> test.apply(batch, rows, arrays.elements()));
    if (results != null) {
      outcomes.add(rows, results);
    }
    return results != null;
  }

  private void tryInTurn(Batch batch, ArrayVector arrays, Outcomes outcomes) {
    int[] open = Selections.range(0, batch.size());
    for (int step = 0; open.length > 0; step++) {
      int[] elements = new int[open.length];
      int count = 0;
      for (int row : open) {
        if (step < arrays.lengthAt(row) && outcomes.truth[row] != decisive) {
          elements[count] = arrays.starts()[row] + step;
          open[count++] = row;
        }
      }
      open = Selections.trim(open, count);
      outcomes.add(
          open,
          test.apply(batch, open, arrays.elements().gather(Selections.trim(elements, count))));
    }
  }

  /** Each row's result for the elements so far. */
  private final class Outcomes {
    final long[] truth;
    final boolean[] nulls;

    Outcomes(ArrayVector arrays) {
      truth = new long[arrays.size()];
      nulls = new boolean[arrays.size()];
      for (int row = 0; row < truth.length; row++) {
        truth[row] = 1 - decisive;
        nulls[row] = arrays.isNull(row);
      }
    }

    void add(int[] rows, Vector results) {
      FixedVector values = results.asFixed();
      for (int i = 0; i < rows.length; i++) {
        if (values.isNull(i)) {
          nulls[rows[i]] = truth[rows[i]] != decisive;
        } else if (values.get(i) == decisive) {
          truth[rows[i]] = decisive;
          nulls[rows[i]] = false;
        }
      }
    }
  }
}
