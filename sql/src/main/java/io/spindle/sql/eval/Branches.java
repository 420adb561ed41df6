package io.spindle.sql.eval;

import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import org.apache.spark.sql.types.DataType;

/**
 * CASE and COALESCE: each branch is evaluated for its own rows only, so it cannot fail on others.
 */
final class Branches {
  private final int size;
  private final VectorBuilder values;

  /** Where each row's value is among {@code values}. */
  private final int[] places;

  private int[] open;

  private Branches(DataType type, int size) {
    this.size = size;
    this.values = VectorBuilder.of(type, size);
    this.places = new int[size];
    this.open = Selections.range(0, size);
  }

  static Evaluator choose(
      Evaluator[] conditions, Evaluator[] results, Evaluator otherwise, DataType type) {
    return batch -> {
      Branches branches = new Branches(type, batch.size());
      for (int i = 0; i <= conditions.length && branches.open.length > 0; i++) {
        Batch undecided = batch.select(branches.open);
        boolean last = i == conditions.length;
        int[] taken =
            last ? Selections.range(0, undecided.size()) : conditions[i].select(undecided);
        if (taken.length > 0) {
          Vector result = (last ? otherwise : results[i]).evaluate(undecided.select(taken));
          if (taken.length == branches.size) {
            return result;
          }
          branches.decide(taken, result);
        }
      }
      return branches.finish();
    };
  }

  static Evaluator coalesce(Evaluator[] options, DataType type) {
    return batch -> {
      Vector first = options[0].evaluate(batch);
      if (first.nulls() == null) {
        return first;
      }
      Branches branches = new Branches(type, batch.size());
      for (int i = 0; i < options.length && branches.open.length > 0; i++) {
        Vector option = i == 0 ? first : options[i].evaluate(batch.select(branches.open));
        int[] taken =
            Selections.where(i == options.length - 1 ? null : option.nulls(), false, option.size());
        branches.decide(taken, option.gather(taken));
      }
      return branches.finish();
    };
  }

  /**
   * @param taken positions among the rows that are still open
   */
  private void decide(int[] taken, Vector result) {
    int first = values.size();
    for (int i = 0; i < taken.length; i++) {
      places[open[taken[i]]] = first + i;
    }
    values.addAll(result);
    open =
        taken.length == open.length
            ? new int[0]
            : Selections.gather(open, Selections.complement(taken, open.length));
  }

  private Vector finish() {
    return values.build().gather(places);
  }
}
