package io.spindle.sql.operator.sort;

import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.Canonical;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.LimitOperator;
import io.spindle.sql.operator.RowBuffer;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Selections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Sorts as many rows at a time as memory holds, and merges the runs if there are several. Under a
 * small limit it keeps only the best rows so far, and turns away those that cannot beat them.
 */
final class ExternalSort {

  private final List<DataType> types;
  private final long limit;
  private final Execution execution;
  private final RowOrder order;
  private final UnaryOperator<Batch> keysOf;
  private final RowBuffer buffer;
  private final SortedRuns runs;

  /** The keys of a row that has {@code limit} rows at or before it. */
  private @Nullable PrefixedKeys cutoff;

  ExternalSort(SortOperator sort, Execution execution) {
    this.types = Exprs.types(sort.columns());
    this.limit = sort.limit();
    this.execution = execution;
    this.order = new RowOrder(sort.keys());
    this.keysOf = order.keysFor(execution.compiler(sort.columns()));
    this.buffer = new RowBuffer(types, RowSorter.BYTES_PER_ROW, execution);
    this.runs = new SortedRuns(types, order, keysOf, execution);
  }

  Batches sort(Batches input) {
    if (limit == 0) {
      return Batches.empty();
    }
    Batches contenders = input.map(this::contenders);
    boolean room = true;
    for (Batch batch = contenders.next(); batch != null; batch = contenders.next()) {
      if (!room) {
        runs.add(inOrder(buffer.take()));
      }
      room = buffer.add(batch);
      if (buffer.size() / 2 >= limit) {
        Batch best = takeSorted().load();
        cutoff = new PrefixedKeys(order, keysOf.apply(best.slice(best.size() - 1, best.size())));
        room = buffer.add(best);
      }
    }
    if (runs.isEmpty()) {
      return inOrder(buffer.take()).then(buffer::release);
    }
    runs.add(inOrder(buffer.take()));
    buffer.release();
    return Canonical.sizes(
        new LimitOperator(0, limit).apply(runs.merged()), types, execution.batchSize());
  }

  private Batch contenders(Batch batch) {
    PrefixedKeys bound = cutoff;
    if (bound == null) {
      return batch;
    }
    PrefixedKeys keys = new PrefixedKeys(order, keysOf.apply(batch));
    int[] rows = new int[batch.size()];
    int kept = 0;
    for (int row = 0; row < rows.length; row++) {
      rows[kept] = row;
      kept += keys.compare(row, bound, 0) < 0 ? 1 : 0;
    }
    return batch.select(Selections.trim(rows, kept));
  }

  private Batch takeSorted() {
    Batch rows = buffer.take();
    return rows.gather(firstRowsOf(rows));
  }

  private int[] firstRowsOf(Batch rows) {
    return rows.size() == 0
        ? new int[0]
        : Selections.trim(order.sort(keysOf.apply(rows)), (int) Math.min(limit, rows.size()));
  }

  private Batches inOrder(Batch rows) {
    return Batches.slices(rows.gather(firstRowsOf(rows)), execution.batchSize());
  }
}
