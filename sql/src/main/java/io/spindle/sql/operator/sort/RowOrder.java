package io.spindle.sql.operator.sort;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Vector;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The order of rows under some sort keys. It compares batches whose first columns are those keys.
 */
public final class RowOrder {
  private final List<SortKey> keys;
  private final Ordering[] orderings;

  public RowOrder(List<SortKey> keys) {
    this.keys = keys;
    this.orderings =
        Lists.map(keys, key -> new Ordering(key.expr().type())).toArray(new Ordering[0]);
  }

  /** Ascending, with nulls first. */
  public static RowOrder of(List<? extends Expr> keys) {
    return new RowOrder(Lists.map(keys, SortKey::ascending));
  }

  public List<SortKey> keys() {
    return keys;
  }

  /** Computes the key columns of batches that have the compiler's columns. */
  public UnaryOperator<Batch> keysFor(ExprCompiler compiler) {
    Evaluator[] evaluators = compiler.compileAll(Lists.map(keys, SortKey::expr));
    return batch -> Batch.of(batch.size(), Evaluator.evaluateAll(evaluators, batch));
  }

  public int compare(Batch left, int leftRow, Batch right, int rightRow) {
    return compareFrom(0, left, leftRow, right, rightRow);
  }

  int compareFrom(int firstKey, Batch left, int leftRow, Batch right, int rightRow) {
    for (int i = firstKey; i < orderings.length; i++) {
      Vector a = left.column(i);
      Vector b = right.column(i);
      int order = orderings[i].compare(a, leftRow, b, rightRow);
      if (order != 0) {
        boolean natural =
            (a.isNull(leftRow) || b.isNull(rightRow))
                ? keys.get(i).nullsFirst()
                : keys.get(i).ascending();
        return natural ? order : -order;
      }
    }
    return 0;
  }

  /**
   * The first of the sorted rows from {@code from} up to {@code to} that comes after a bound or,
   * unless {@code inclusive}, equals it; {@code to} if none does.
   */
  public int endOf(Batch sorted, int from, int to, Batch bound, int boundRow, boolean inclusive) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (compare(sorted, middle, bound, boundRow) < (inclusive ? 1 : 0)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The rows' numbers in sorted order. Equal rows keep theirs. */
  public int[] sort(Batch keyColumns) {
    return KeyPacking.sorterFor(this, keyColumns).sort();
  }
}
