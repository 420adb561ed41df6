package io.spindle.sql.operator.join;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.operator.sort.PrefixedKeys;
import io.spindle.sql.operator.sort.RowOrder;
import io.spindle.sql.plan.JoinCondition;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * Finds the build rows that can satisfy {@code build.low <= probe.x} and {@code build.high >=
 * probe.y} in time that follows their number. That covers a point in an interval, either way round,
 * and overlapping intervals; one of the two conditions is enough.
 *
 * <p>Each key's rows are sorted by {@code low}, so that the first condition holds for a prefix of
 * them. A tree of the greatest {@code high} below each node leads to those that meet the second.
 */
public final class RangeIndex {
  private final Bound first;
  private final @Nullable Bound second;
  private final int size;
  private final PrefixedKeys sortedFirst;
  private final PrefixedKeys sortedSecond;

  /** Node 1 is the root and node {@code leaves + i} is position i. Each holds its least rank. */
  private final int[] tree;

  private final int leaves;

  /** An inequality, with its build side in the order in which it holds for a prefix. */
  private record Bound(Expr probe, Expr build, RowOrder order) {
    Bound(Comparison term) {
      this(
          term.left(),
          term.right(),
          new RowOrder(List.of(new SortKey(term.right(), isUpperBound(term), false))));
    }
  }

  private static boolean isUpperBound(Comparison term) {
    return term.kind() == Comparison.Kind.GREATER || term.kind() == Comparison.Kind.AT_LEAST;
  }

  /** The terms of a condition that an index can use, each with its probe side on the left. */
  public static List<Comparison> usableTerms(
      Expr condition, List<Attribute> probe, List<Attribute> build) {
    List<Comparison> terms = new ArrayList<>();
    for (Expr term : And.termsOf(condition)) {
      Comparison across = JoinCondition.across(term, probe, build);
      if (across != null
          && Exprs.isDeterministic(across)
          && (isUpperBound(across) || isUpperBound(across.flip()))) {
        terms.add(across);
      }
    }
    return terms;
  }

  /**
   * Reorders each key's rows in {@code listed}. Returns null if the join has no inequality, or if a
   * bound fails for some row: the condition itself may never reach that row.
   */
  static @Nullable RangeIndex of(
      JoinSpec join, Batch rows, int[] listed, int[] starts, ExprCompiler compiler) {
    List<Comparison> terms = usableTerms(join.residual(), join.probe(), join.build());
    if (terms.isEmpty() || listed.length == 0) {
      return null;
    }
    List<Comparison> opposite =
        Lists.filter(terms, term -> isUpperBound(term) != isUpperBound(terms.get(0)));
    Bound second =
        !opposite.isEmpty()
            ? new Bound(opposite.get(0))
            : terms.size() > 1 ? new Bound(terms.get(1)) : null;
    int[] sorted = listed.clone();
    RangeIndex index =
        SqlErrors.unlessValueFails(
            () -> new RangeIndex(new Bound(terms.get(0)), second, rows, sorted, starts, compiler));
    if (index != null) {
      System.arraycopy(sorted, 0, listed, 0, listed.length);
    }
    return index;
  }

  private RangeIndex(
      Bound first,
      @Nullable Bound second,
      Batch rows,
      int[] listed,
      int[] starts,
      ExprCompiler compiler) {
    this.first = first;
    this.second = second;
    this.size = listed.length;
    long[] keyOfPosition = new long[listed.length];
    for (int key = 0; key + 1 < starts.length; key++) {
      Arrays.fill(keyOfPosition, starts[key], starts[key + 1], key);
    }
    Vector firsts = compiler.compile(first.build).evaluate(rows.gather(listed));
    RowOrder withinKeys =
        new RowOrder(
            List.of(
                SortKey.ascending(Literal.ofLong(0, DataTypes.LongType)),
                first.order.keys().get(0)));
    int[] order = withinKeys.sort(Batch.of(listed.length, FixedVector.of(keyOfPosition), firsts));
    System.arraycopy(Selections.gather(listed, order), 0, listed, 0, listed.length);
    this.sortedFirst = new PrefixedKeys(first.order, Batch.of(listed.length, firsts.gather(order)));
    this.leaves = Integer.highestOneBit(listed.length) << 1;
    this.tree = new int[2 * leaves];
    this.sortedSecond =
        second == null
            ? sortedFirst
            : plantTree(second, compiler.compile(second.build).evaluate(rows.gather(listed)));
  }

  private PrefixedKeys plantTree(Bound bound, Vector values) {
    int[] order = bound.order.sort(Batch.of(size, values));
    for (int rank = 0; rank < order.length; rank++) {
      tree[leaves + order[rank]] = rank;
    }
    for (int node = leaves - 1; node > 0; node--) {
      tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);
    }
    return new PrefixedKeys(bound.order, Batch.of(size, values.gather(order)));
  }

  /** Computes what a search needs of each probe row; nothing for a batch in which that fails. */
  Function<Batch, PrefixedKeys[]> probeValues(ExprCompiler compiler) {
    List<Bound> bounds = second == null ? List.of(first) : List.of(first, second);
    Evaluator[] evaluators = compiler.compileAll(Lists.map(bounds, Bound::probe));
    return batch -> {
      PrefixedKeys[] values = new PrefixedKeys[evaluators.length];
      for (int i = 0; i < values.length; i++) {
        Evaluator evaluator = evaluators[i];
        Vector bound = SqlErrors.unlessValueFails(() -> evaluator.evaluate(batch));
        if (bound == null) {
          return new PrefixedKeys[0];
        }
        values[i] = new PrefixedKeys(bounds.get(i).order, Batch.of(batch.size(), bound));
      }
      return values;
    };
  }

  /**
   * Where the rows that meet the first condition end, among those listed from one place to another.
   */
  int endOfPrefix(int from, int to, PrefixedKeys[] probeValues, int row) {
    for (PrefixedKeys values : probeValues) {
      if (values.startsWithNull(row)) {
        return from;
      }
    }
    return sortedFirst.endOf(from, to, probeValues[0], row, true);
  }

  /** The second condition can hold only for rows whose rank is below this. */
  int rankLimit(PrefixedKeys[] probeValues, int row) {
    return second == null ? 1 : sortedSecond.endOf(0, size, probeValues[1], row, true);
  }

  /**
   * The first position from {@code from} on whose rank is below the limit; past the end if none.
   */
  int nextBelow(int from, int rankLimit) {
    int node = leaves + from;
    while (tree[node] >= rankLimit) {
      node = (node + 1) >>> Integer.numberOfTrailingZeros(node + 1);
      if (node == 1) {
        return leaves;
      }
    }
    while (node < leaves) {
      node = tree[2 * node] < rankLimit ? 2 * node : 2 * node + 1;
    }
    return node - leaves;
  }

  long bytes() {
    return 4L * tree.length + sortedFirst.bytes() + sortedSecond.bytes();
  }
}
