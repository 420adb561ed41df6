package io.spindle.sql.operator.sort;

import io.spindle.sql.expr.Literal;
import io.spindle.sql.operator.BatchSpill;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.StructBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/**
 * Sorted runs of rows on disk, and their merge. Of equal rows, those of earlier runs come first.
 */
public final class SortedRuns {
  private static final int MAX_MERGED_RUNS = 32;

  /** A merge holds a batch of every run, so wide rows get shorter batches. */
  private static final long SPILLED_BATCH_BYTES = 128 << 10;

  private final List<DataType> types;
  private final RowOrder order;
  private final UnaryOperator<Batch> keysOf;
  private final int batchSize;
  private final BatchSpill spill;
  private final List<List<BatchSpill.Place>> runs = new ArrayList<>();

  SortedRuns(
      List<DataType> types, RowOrder order, UnaryOperator<Batch> keysOf, Execution execution) {
    this.types = types;
    this.order = order;
    this.keysOf = keysOf;
    this.batchSize = execution.batchSize();
    this.spill = new BatchSpill(execution);
  }

  /** For runs that ascend by some columns, in {@link #positionOrder}. */
  public static SortedRuns byPositions(List<DataType> types, int[] columns, Execution execution) {
    return new SortedRuns(
        types, positionOrder(columns.length), batch -> batch.project(columns).load(), execution);
  }

  /** Ascending by so many longs, with nulls last. */
  public static RowOrder positionOrder(int keyCount) {
    return new RowOrder(
        Collections.nCopies(
            keyCount, new SortKey(Literal.ofNull(DataTypes.LongType), true, false)));
  }

  boolean isEmpty() {
    return runs.isEmpty();
  }

  public void add(Batches run) {
    List<BatchSpill.Place> places = write(run);
    if (!places.isEmpty()) {
      runs.add(places);
    }
  }

  private List<BatchSpill.Place> write(Batches run) {
    return spill.writeAll(
        run.flatMap(
            batch -> {
              long rows = SPILLED_BATCH_BYTES * batch.size() / Math.max(1, batch.bytes());
              return Batches.slices(batch, (int) Math.max(1, Math.min(batchSize, rows)));
            }));
  }

  /** All the rows in order, in batches of any size. Then the file is deleted. */
  public Batches merged() {
    List<List<BatchSpill.Place>> remaining = runs;
    while (remaining.size() > MAX_MERGED_RUNS) {
      List<List<BatchSpill.Place>> longer = new ArrayList<>();
      for (int from = 0; from < remaining.size(); from += MAX_MERGED_RUNS) {
        longer.add(
            write(
                merge(
                    remaining.subList(from, Math.min(remaining.size(), from + MAX_MERGED_RUNS)))));
      }
      remaining = longer;
    }
    return merge(remaining).then(spill::finish);
  }

  /**
   * Again and again, finds the run whose batch ends first, takes from every run what comes before
   * that end, and sorts those rows together. That is faster than a heap that moves one row at a
   * time.
   */
  private Batches merge(List<List<BatchSpill.Place>> sortedRuns) {
    List<SortedStream> streams =
        Lists.map(sortedRuns, run -> new SortedStream(spill.read(run), order, keysOf));
    return () -> {
      SortedStream lowest = SortedStream.firstToEnd(streams);
      if (lowest == null) {
        return null;
      }
      Batch bound = lowest.lastKeyOfBatch();
      StructBuilder taken = new StructBuilder(types, batchSize);
      int last = streams.indexOf(lowest);
      for (int i = 0; i < streams.size(); i++) {
        // Later runs keep their ties, since the lowest run's next batch may hold more of them.
        Batch piece = streams.get(i).takeFromBatch(bound, i <= last);
        if (piece != null) {
          taken.addAll(piece);
        }
      }
      Batch rows = taken.buildBatch();
      return rows.gather(order.sort(keysOf.apply(rows)));
    };
  }
}
