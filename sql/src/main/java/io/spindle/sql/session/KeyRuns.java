package io.spindle.sql.session;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.encode.Codec;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A position in rows that are sorted by a key, which is their first columns. Keys are compared as
 * vectors, and objects are made only of what is asked for.
 */
final class KeyRuns<K> {
  private final Iterator<Batch> batches;
  private final Codec<K> keyCodec;
  private final RowReader reader;
  private Batch batch = Batch.of(0);
  private @Nullable Vector batchKeys;
  private int row;

  /** For each row of the batch, whether its key is new and has not been handed out. */
  private boolean[] startsRun = {};

  KeyRuns(Batches sorted, Codec<K> keyCodec, RowReader reader) {
    this.batches = sorted.iterator();
    this.keyCodec = keyCodec;
    this.reader = reader;
  }

  /** Moves from key to key, skipping the rows that were not read. */
  Iterator<K> keys() {
    Supplier<K> key = objectAt(0, keyCodec);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        while (keyHasRow()) {
          row++;
        }
        return hasRow();
      }

      @Override
      public K next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        startsRun[row] = false;
        return key.get();
      }
    };
  }

  /** Moves through the rows of whichever key is current. */
  <V> Iterator<V> values(int firstColumn, Codec<V> codec) {
    Supplier<V> value = objectAt(firstColumn, codec);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return keyHasRow();
      }

      @Override
      public V next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        V object = value.get();
        row++;
        return object;
      }
    };
  }

  /** Whether the current key has another row, in which this boolean column is true. */
  boolean nextRowHas(int column) {
    return keyHasRow() && batch.column(column).asFixed().get(row) != 0;
  }

  private <T> Supplier<T> objectAt(int firstColumn, Codec<T> codec) {
    int[] columns = Selections.range(firstColumn, firstColumn + codec.schema().size());
    return new Supplier<>() {
      private @Nullable Batch prepared;
      private @Nullable IntFunction<T> objects;

      @Override
      public T get() {
        if (prepared != batch) {
          objects = codec.objectsOf(batch.project(columns), reader);
          prepared = batch;
        }
        return requireNonNull(objects).apply(row);
      }
    };
  }

  private boolean keyHasRow() {
    return hasRow() && !startsRun[row];
  }

  private boolean hasRow() {
    while (row == startsRun.length && batches.hasNext()) {
      Batch next = batches.next();
      if (next.size() > 0) {
        enter(next);
      }
    }
    return row < startsRun.length;
  }

  private void enter(Batch next) {
    Vector[] fields = next.project(Selections.range(0, keyCodec.schema().size())).columns();
    Vector keys =
        Equality.normalize(new StructVector(next.size(), fields, null), keyCodec.schema());
    boolean[] starts = new boolean[next.size()];
    starts[0] = batchKeys == null || !Equality.equal(batchKeys, row - 1, keys, 0);
    for (int i = 1; i < starts.length; i++) {
      starts[i] = !Equality.equal(keys, i - 1, keys, i);
    }
    batch = next;
    batchKeys = keys;
    startsRun = starts;
    row = 0;
  }
}
