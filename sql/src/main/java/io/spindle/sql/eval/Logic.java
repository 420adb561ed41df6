package io.spindle.sql.eval;

import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;

/** Three-valued logic. Each term of AND and OR sees only the rows that are still undecided. */
final class Logic {
  private Logic() {}

  static Evaluator and(Evaluator[] terms) {
    return new Evaluator() {
      @Override
      public Vector evaluate(Batch batch) {
        return connect(terms, batch, 0);
      }

      @Override
      public int[] select(Batch batch) {
        int[] rows = terms[0].select(batch);
        for (int i = 1; i < terms.length && rows.length > 0; i++) {
          int[] passed = terms[i].select(batch.select(rows));
          rows = passed.length == rows.length ? rows : Selections.gather(rows, passed);
        }
        return rows;
      }
    };
  }

  static Evaluator or(Evaluator[] terms) {
    return new Evaluator() {
      @Override
      public Vector evaluate(Batch batch) {
        return connect(terms, batch, 1);
      }

      @Override
      public int[] select(Batch batch) {
        int[] open = Selections.range(0, batch.size());
        Batch undecided = batch;
        for (int i = 0; i < terms.length && open.length > 0; i++) {
          int[] passed = terms[i].select(undecided);
          if (passed.length > 0) {
            open = Selections.gather(open, Selections.complement(passed, open.length));
            undecided = batch.select(open);
          }
        }
        return Selections.complement(open, batch.size());
      }
    };
  }

  /** AND if {@code decisive} is 0, OR if it is 1. */
  private static Vector connect(Evaluator[] terms, Batch batch, long decisive) {
    long[] truth = new long[batch.size()];
    Arrays.fill(truth, 1 - decisive);
    boolean[] nulls = null;
    int[] open = Selections.range(0, batch.size());
    for (int term = 0; term < terms.length && open.length > 0; term++) {
      FixedVector values = terms[term].evaluate(batch.select(open)).asFixed();
      nulls = nulls == null && values.nulls() != null ? new boolean[truth.length] : nulls;
      int[] still = new int[open.length];
      int kept = 0;
      for (int i = 0; i < open.length; i++) {
        boolean decided = !values.isNull(i) && values.get(i) == decisive;
        if (nulls != null) {
          nulls[open[i]] = !decided && (nulls[open[i]] || values.isNull(i));
        }
        truth[open[i]] = decided ? decisive : 1 - decisive;
        still[kept] = open[i];
        kept += decided ? 0 : 1;
      }
      open = Selections.trim(still, kept);
    }
    return new FixedVector(truth.length, truth, nulls);
  }

  static Evaluator not(Evaluator child) {
    return batch -> {
      FixedVector values = child.evaluate(batch).asFixed();
      long[] truth = new long[batch.size()];
      for (int row = 0; row < truth.length; row++) {
        truth[row] = ~values.get(row) & 1;
      }
      return new FixedVector(truth.length, truth, values.nulls());
    };
  }

  static Evaluator isNull(Evaluator child) {
    return batch -> {
      boolean[] nulls = child.evaluate(batch).nulls();
      long[] truth = new long[batch.size()];
      for (int row = 0; nulls != null && row < truth.length; row++) {
        truth[row] = nulls[row] ? 1 : 0;
      }
      return FixedVector.of(truth);
    };
  }
}
