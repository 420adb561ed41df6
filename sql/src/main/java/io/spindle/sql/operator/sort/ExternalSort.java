package io.spindle.sql.operator.sort;

import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.BatchSpill;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.LimitOperator;
import io.spindle.sql.operator.RowBuffer;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.StructBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Sorts as many rows at a time as memory holds, and merges the runs if there are several. Under a
 * small limit it keeps only the best rows so far, and turns away those that cannot beat them.
 */
final class ExternalSort {
  private static final int MAX_MERGED_RUNS = 32;

  /** A merge holds a batch of every run, so wide rows get shorter batches. */
  private static final long SPILLED_BATCH_BYTES = 128 << 10;

  private final List<DataType> types;
  private final long limit;
  private final Execution execution;
  private final RowOrder order;
  private final UnaryOperator<Batch> keysOf;
  private final RowBuffer buffer;
  private final BatchSpill spill;
  private final List<List<BatchSpill.Place>> runs = new ArrayList<>();
  private int spilledBatchSize;

  /** The keys of a row that has {@code limit} rows at or before it. */
  private @Nullable PrefixedKeys cutoff;

  ExternalSort(SortOperator sort, Execution execution) {
    this.types = Exprs.types(sort.columns());
    this.limit = sort.limit();
    this.execution = execution;
    this.order = new RowOrder(sort.keys());
    this.keysOf = order.keysFor(execution.compiler(sort.columns()));
    this.buffer = new RowBuffer(types, RowSorter.BYTES_PER_ROW, execution);
    this.spill = new BatchSpill(execution);
    this.spilledBatchSize = execution.batchSize();
  }

  Batches sort(Batches input) {
    if (limit == 0) {
      return Batches.empty();
    }
    Batches contenders = input.map(this::contenders);
    boolean room = true;
    for (Batch batch = contenders.next(); batch != null; batch = contenders.next()) {
      if (!room) {
        spillRun();
      }
      room = buffer.add(batch);
      if (buffer.size() / 2 >= limit) {
        Batch best = takeSorted().load();
        cutoff = new PrefixedKeys(order, keysOf.apply(best.slice(best.size() - 1, best.size())));
        room = buffer.add(best);
      }
    }
    if (runs.isEmpty()) {
      return inOrder(buffer.take(), execution.batchSize()).then(buffer::release);
    }
    spillRun();
    buffer.release();
    return new LimitOperator(0, limit).apply(mergeRuns()).then(spill::finish);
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

  private Batches inOrder(Batch rows, int batchSize) {
    return Batches.slices(rows.gather(firstRowsOf(rows)), batchSize);
  }

  private void spillRun() {
    Batch rows = buffer.take();
    spilledBatchSize =
        (int)
            Math.max(
                1,
                Math.min(
                    spilledBatchSize,
                    SPILLED_BATCH_BYTES * rows.size() / Math.max(1, rows.bytes())));
    runs.add(spill.writeAll(inOrder(rows, spilledBatchSize)));
  }

  private Batches mergeRuns() {
    List<List<BatchSpill.Place>> remaining = runs;
    while (remaining.size() > MAX_MERGED_RUNS) {
      List<List<BatchSpill.Place>> longer = new ArrayList<>();
      for (int from = 0; from < remaining.size(); from += MAX_MERGED_RUNS) {
        longer.add(
            spill.writeAll(
                merge(
                    remaining.subList(from, Math.min(remaining.size(), from + MAX_MERGED_RUNS)),
                    spilledBatchSize)));
      }
      remaining = longer;
    }
    return merge(remaining, execution.batchSize());
  }

  /**
   * Again and again, finds the run whose batch ends first, takes from every run what comes before
   * that end, and sorts those rows together. That is faster than a heap that moves one row at a
   * time.
   */
  private Batches merge(List<List<BatchSpill.Place>> sortedRuns, int batchSize) {
    List<SortedStream> streams =
        Lists.map(sortedRuns, run -> new SortedStream(spill.read(run), order, keysOf));
    return Batches.concat(
        () -> {
          SortedStream lowest = SortedStream.firstToEnd(streams);
          if (lowest == null) {
            return null;
          }
          Batch bound = lowest.lastKeyOfBatch();
          StructBuilder rows = new StructBuilder(types, batchSize);
          int last = streams.indexOf(lowest);
          for (int i = 0; i < streams.size(); i++) {
            // Later runs keep their ties, since the lowest run's next batch may hold more of them.
            Batch piece = streams.get(i).takeFromBatch(bound, i <= last);
            if (piece != null) {
              rows.addAll(piece);
            }
          }
          return inOrder(rows.buildBatch(), batchSize);
        });
  }
}
