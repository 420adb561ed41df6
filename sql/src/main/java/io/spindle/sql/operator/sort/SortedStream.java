package io.spindle.sql.operator.sort;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads a sorted stream in stretches that end at given keys. */
public final class SortedStream {
  private final Batches input;
  private final RowOrder order;
  private final UnaryOperator<Batch> keysOf;
  private Batch batch = Batch.of(0);
  private Batch keys = batch;
  private int position;

  public SortedStream(Batches input, RowOrder order, UnaryOperator<Batch> keysOf) {
    this.input = input;
    this.order = order;
    this.keysOf = keysOf;
  }

  /**
   * The first of the streams whose current batch ends with the least key; null if all have ended.
   */
  static @Nullable SortedStream firstToEnd(List<SortedStream> streams) {
    SortedStream lowest = null;
    for (SortedStream stream : streams) {
      if (stream.hasRows()
          && (lowest == null
              || stream.order.compare(
                      stream.keys, stream.keys.size() - 1, lowest.keys, lowest.keys.size() - 1)
                  < 0)) {
        lowest = stream;
      }
    }
    return lowest;
  }

  public boolean hasRows() {
    if (position == batch.size()) {
      Batch next = input.next();
      if (next == null) {
        return false;
      }
      batch = next;
      keys = keysOf.apply(next);
      position = 0;
    }
    return true;
  }

  /** The keys of the next row. Call it only once {@link #hasRows} has said yes. */
  public Batch nextKey() {
    return keys.slice(position, position + 1).load();
  }

  /** One row. Call it only once {@link #hasRows} has said yes. */
  public Batch lastKeyOfBatch() {
    return keys.slice(keys.size() - 1, keys.size()).load();
  }

  /** The current batch's remaining rows up to a key; null if there are none. */
  @Nullable Batch takeFromBatch(Batch bound, boolean inclusive) {
    int from = position;
    position = order.endOf(keys, from, batch.size(), bound, 0, inclusive);
    return from == position ? null : batch.slice(from, position);
  }

  /** The remaining rows up to and including a key. */
  public Batches takeThrough(Batch bound) {
    return () -> hasRows() ? takeFromBatch(bound, true) : null;
  }

  public Batches takeRest() {
    return () -> hasRows() ? takeFromBatch(lastKeyOfBatch(), true) : null;
  }
}
