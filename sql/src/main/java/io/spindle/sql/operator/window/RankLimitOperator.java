package io.spindle.sql.operator.window;

import io.spindle.sql.aggregate.Growth;
import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Selections;
import io.spindle.task.MemoryAccount;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Drops rows that cannot be among the first of their window's partition, before they are shuffled
 * and sorted. It looks only at the first sort key, and keeps every row that it is unsure of.
 *
 * @param key one that {@link #canJudge}
 * @param dense whether equal keys share one of the first {@code limit} places
 */
public record RankLimitOperator(
    List<Attribute> columns, List<Expr> partitionBy, SortKey key, int limit, boolean dense)
    implements Operator {
  /** Taking a place costs time in proportion to the limit. */
  public static final int MAX_LIMIT = 1000;

  private static final int MAX_PLACES = 1 << 21;
  private static final int TRIAL_ROWS = 1 << 20;

  public static boolean canJudge(SortKey key) {
    return Layout.fitsLong(key.expr().type()) || Types.isFloating(key.expr().type());
  }

  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    Leaders leaders = new Leaders(execution);
    return inputs.get(0).map(leaders::thin).then(leaders::stop);
  }

  private final class Leaders {
    private final Keys partitions;
    private final Evaluator values;
    private final MemoryAccount memory;
    private @Nullable KeyTable groups;

    /** For each group, its least codes so far in ascending order. */
    private long[] places = {};

    private long seen;
    private long kept;

    Leaders(Execution execution) {
      ExprCompiler compiler = execution.compiler(columns);
      partitions = new Keys(partitionBy, compiler);
      values = compiler.compile(key.expr());
      memory = execution.openAllowance();
      groups = new KeyTable(partitions.types(), 0);
    }

    Batch thin(Batch batch) {
      KeyTable table = groups;
      if (table == null) {
        return batch;
      }
      int[] ids = table.add(partitions.of(batch));
      long needed = (long) table.size() * limit;
      if (needed > MAX_PLACES
          || (seen > TRIAL_ROWS && kept > seen * 3 / 4)
          || !memory.tryHold(2 * table.bytes() + 20 * needed)) {
        stop();
        return batch;
      }
      int known = places.length;
      places = Growth.toHold(places, (int) needed);
      Arrays.fill(places, known, places.length, Long.MAX_VALUE);
      int[] rows = contenders(ids, codesOf(values.evaluate(batch).asFixed()));
      seen += batch.size();
      kept += rows.length;
      return batch.select(rows);
    }

    /** Longs that order as the key does, except that null ties with an extreme value. */
    private long[] codesOf(FixedVector column) {
      long[] ordered =
          Types.isFloating(key.expr().type()) ? Ordering.orderedDoubles(column) : column.values();
      long ofNull = key.nullsFirst() ? Long.MIN_VALUE : Long.MAX_VALUE;
      long flip = key.ascending() ? 0 : -1;
      long[] codes = new long[column.size()];
      for (int row = 0; row < codes.length; row++) {
        codes[row] = column.isNull(row) ? ofNull : ordered[row] ^ flip;
      }
      return codes;
    }

    private int[] contenders(int[] ids, long[] codes) {
      for (int row = 0; row < codes.length; row++) {
        if (codes[row] < lastPlace(ids[row])) {
          enter(ids[row] * limit, codes[row]);
        }
      }
      int[] rows = new int[codes.length];
      int count = 0;
      for (int row = 0; row < codes.length; row++) {
        rows[count] = row;
        count += codes[row] <= lastPlace(ids[row]) ? 1 : 0;
      }
      return Selections.trim(rows, count);
    }

    private long lastPlace(int group) {
      return places[(group + 1) * limit - 1];
    }

    private void enter(int first, long code) {
      int found = Arrays.binarySearch(places, first, first + limit, code);
      if (found < 0 || !dense) {
        int at = found < 0 ? -found - 1 : found;
        System.arraycopy(places, at, places, at + 1, first + limit - 1 - at);
        places[at] = code;
      }
    }

    /** Later rows pass unexamined. */
    Batches stop() {
      groups = null;
      places = new long[0];
      memory.shrinkTo(0);
      return Batches.empty();
    }
  }
}
