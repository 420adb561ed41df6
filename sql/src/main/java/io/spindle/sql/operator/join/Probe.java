package io.spindle.sql.operator.join;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.operator.sort.PrefixedKeys;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Subquery;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Streams rows past a {@link JoinTable} and gives what the join's type asks for, in their order.
 */
final class Probe {
  private final JoinSpec join;
  private final JoinType type;
  private final JoinTable table;
  private final Execution execution;
  private final Keys keys;
  private final Function<Batch, PrefixedKeys[]> rangeValues;
  private final Evaluator residual;
  private final boolean[] buildMatched;

  /** Remembers which probe rows have matched, when they meet the build side one block at a time. */
  interface History {
    History NONE = new History() {};

    /** Flags for the next so many probe rows. */
    default boolean[] recall(int size) {
      return new boolean[size];
    }

    /** Stores the flags that {@link #recall} last gave. */
    default void record(boolean[] matched) {}

    /** Whether a row that has not matched by the end of this block never will. */
    default boolean isLastBlock() {
      return true;
    }
  }

  Probe(JoinSpec join, JoinTable table, Execution execution) {
    ExprCompiler compiler = execution.compiler(join.probe());
    RangeIndex ranges = table.ranges();
    this.join = join;
    this.type = join.type();
    this.table = table;
    this.execution = execution;
    this.keys = new Keys(join.probeKeys(), compiler);
    this.rangeValues = ranges == null ? batch -> new PrefixedKeys[0] : ranges.probeValues(compiler);
    this.residual = compiler.extendedWith(join.build()).compile(safeTermsFirst(join.residual()));
    this.buildMatched = new boolean[type.keepsRight() ? table.rows().size() : 0];
  }

  /** As in a filter, what can fail sees only the rows that the other terms have kept. */
  private static Expr safeTermsFirst(Expr condition) {
    List<Expr> terms = new ArrayList<>(And.termsOf(condition));
    if (Exprs.isDeterministic(condition)) {
      terms.sort(Comparator.comparing(Exprs::canFail));
    }
    return And.of(terms);
  }

  Batches join(Batches input, History history) {
    Batches probed =
        !table.canMatch() && !type.keepsLeft() && history == History.NONE ? Batches.empty() : input;
    Batches matches =
        type.hasRightColumns()
            ? probed.flatMap(batch -> new Matches(batch, history))
            : probed.map(batch -> judge(batch, history));
    return type.keepsRight() ? matches.then(this::unmatchedBuildRows) : matches;
  }

  private int[] keyIdsOf(Batch batch) {
    return table.canMatch()
        ? table.find(keys.of(batch))
        : Selections.repeat(KeyTable.ABSENT, batch.size());
  }

  private Candidates candidatesOf(Batch batch) {
    return new Candidates(table, keyIdsOf(batch), rangeValues.apply(batch), execution.batchSize());
  }

  private Candidates.Pairs nextMatches(Batch batch, Candidates candidates) {
    execution.task().checkNotKilled();
    Candidates.Pairs pairs = candidates.next();
    return join.hasResidual() && pairs.probe().length > 0
        ? pairs.select(
            residual.select(batch.repeat(pairs.probe()).beside(table.rows().gather(pairs.build()))))
        : pairs;
  }

  /** For the types that ask only whether a row has a match. */
  private Batch judge(Batch batch, History history) {
    boolean[] matched = history.recall(batch.size());
    if (join.hasResidual()) {
      for (Candidates candidates = candidatesOf(batch); candidates.hasMore(); ) {
        for (int row : nextMatches(batch, candidates).probe()) {
          matched[row] = true;
        }
        if (candidates.hasMore() && matched[candidates.finishedRows()]) {
          candidates.skipRestOfRow();
        }
      }
    } else {
      int[] ids = keyIdsOf(batch);
      for (int row = 0; row < matched.length; row++) {
        matched[row] |= ids[row] != KeyTable.ABSENT;
      }
    }
    history.record(matched);
    if (!history.isLastBlock()) {
      return Batch.of(0);
    } else if (type != JoinType.MARK) {
      return batch.select(Selections.where(matched, type == JoinType.SEMI, matched.length));
    }
    long[] marks = new long[matched.length];
    Arrays.setAll(marks, row -> matched[row] ? 1 : 0);
    return batch.beside(Batch.of(marks.length, FixedVector.of(marks)));
  }

  private Batches unmatchedBuildRows() {
    Batch unmatched =
        table.rows().gather(Selections.where(buildMatched, false, buildMatched.length));
    return Batches.slices(unmatched, execution.batchSize())
        .map(batch -> nulls(join.probe(), batch.size()).beside(batch));
  }

  private static Batch nulls(List<Attribute> columns, int size) {
    return Batch.lazy(
        size,
        columns.size(),
        (column, rows) ->
            Vector.ofNulls(columns.get(column).type(), rows == null ? size : rows.length));
  }

  /** The output for one probe batch, in full batches but for the last. */
  private final class Matches implements Batches {
    private final Batch batch;
    private final History history;
    private final Candidates candidates;
    private final boolean[] matched;

    /** The rows before this one have been given, if they have no match. */
    private int settled;

    private Candidates.Pairs ready = Candidates.Pairs.NONE;

    Matches(Batch batch, History history) {
      this.batch = batch;
      this.history = history;
      this.candidates = candidatesOf(batch);
      this.matched = type.keepsLeft() ? history.recall(batch.size()) : new boolean[0];
    }

    @Override
    public @Nullable Batch next() {
      while (candidates.hasMore() && ready.size() < execution.batchSize()) {
        Candidates.Pairs found = nextMatches(batch, candidates);
        for (int i = 0; type.keepsRight() && i < found.build().length; i++) {
          buildMatched[found.build()[i]] = true;
        }
        ready = ready.plus(type.keepsLeft() ? withUnmatched(found) : found);
      }
      if (ready.size() == 0) {
        return null;
      }
      Candidates.Pairs pairs = ready.slice(0, Math.min(ready.size(), execution.batchSize()));
      ready = ready.slice(pairs.size(), ready.size());
      Batch left =
          table.starts() == null ? batch.select(pairs.probe()) : batch.repeat(pairs.probe());
      return left.beside(rightColumns(pairs));
    }

    private Batch rightColumns(Candidates.Pairs pairs) {
      int matchCount = pairs.size();
      for (int i = 0; type.keepsLeft() && i < pairs.size(); i++) {
        matchCount -= pairs.build()[i] >>> 31;
      }
      if (matchCount == 0) {
        return nulls(join.build(), pairs.probe().length);
      }
      return matchCount == pairs.build().length
          ? table.rows().gather(pairs.build())
          : table.rows().gatherOrNull(pairs.build());
    }

    /** Puts each finished row without a match in its place, paired with -1. */
    private Candidates.Pairs withUnmatched(Candidates.Pairs found) {
      for (int row : found.probe()) {
        if (matched[row] && type == JoinType.SINGLE) {
          throw Subquery.tooManyRows();
        }
        matched[row] = true;
      }
      if (!candidates.hasMore()) {
        history.record(matched);
      }
      if (!history.isLastBlock()) {
        return found;
      }
      int finished = candidates.finishedRows();
      int[] probe = new int[found.probe().length + finished - settled];
      int[] build = new int[probe.length];
      int count = 0;
      for (int i = 0; i <= found.probe().length; i++) {
        int upTo = i < found.probe().length ? found.probe()[i] : finished;
        for (; settled < upTo; settled++) {
          if (!matched[settled]) {
            probe[count] = settled;
            build[count++] = -1;
          }
        }
        if (i < found.probe().length) {
          probe[count] = upTo;
          build[count++] = found.build()[i];
        }
      }
      return new Candidates.Pairs(Selections.trim(probe, count), Selections.trim(build, count));
    }
  }
}
