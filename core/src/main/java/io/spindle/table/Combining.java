package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.error.Unchecked;
import io.spindle.pipeline.Pipelines;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Combines all the values of each key, in the order they came.
 *
 * <p>When the table is refused memory, its entries move to hash buckets and it starts again. Each
 * bucket is then combined by itself, in the same way.
 */
public final class Combining<K, V, C> implements CombineTable.Overflow<K, C> {
  private static final int BUCKETS = 64;

  /** Keys that are still together after this many partitionings have the same hash code. */
  private static final int MAX_LEVEL = 6;

  private final TaskScope task;
  private final Function2<C, C, C> mergeCombined;
  private final CombineTable<K, V, C> table;
  private final int level;
  private @Nullable HashBuckets overflowed;

  /**
   * @param objectKeyCheck sees each distinct key that is not exact, and may refuse it
   */
  public Combining(
      TaskScope task,
      Function<V, C> create,
      Function2<C, V, C> merge,
      Function2<C, C, C> mergeCombined,
      Consumer<Object> objectKeyCheck) {
    this(task, create, merge, mergeCombined, objectKeyCheck, 0);
  }

  private Combining(
      TaskScope task,
      Function<V, C> create,
      Function2<C, V, C> merge,
      Function2<C, C, C> mergeCombined,
      Consumer<Object> objectKeyCheck,
      int level) {
    this.task = task;
    this.mergeCombined = mergeCombined;
    this.level = level;
    this.table =
        Pipelines.specialize(
            task,
            FoldingTable.class,
            create,
            merge,
            new KeyIndex(task.codec(), objectKeyCheck),
            new KeyBatch(task.codec(), false),
            task,
            this);
  }

  /**
   * A table that only thins out records for a later one, so a key may appear in it more than once.
   * It is up to {@code overflow} what becomes of entries that do not fit.
   */
  public static <K, V, C> CombineTable<K, V, C> newPartialTable(
      TaskScope task,
      Function<V, C> create,
      Function2<C, V, C> merge,
      CombineTable.Overflow<K, C> overflow) {
    return Pipelines.specialize(
        task,
        FoldingTable.class,
        create,
        merge,
        new KeyIndex(task.codec(), key -> {}),
        new KeyBatch(task.codec(), true),
        task,
        overflow);
  }

  /** The {@code create} function for values that are already combined. */
  public static <T> Function<T, T> unchanged() {
    return value -> value;
  }

  public Sink<Tuple2<K, V>> sink() {
    return table;
  }

  public void addAll(Frames pairs) throws Exception {
    for (ByteReader frame = pairs.next(); frame != null; frame = pairs.next()) {
      task.checkNotKilled();
      table.acceptFrame(frame);
    }
  }

  @Override
  public boolean drain(CombineTable<K, ?, C> full) throws Exception {
    // The value of a single key has to be whole in memory in the end, so spilling it gains nothing.
    if (overflowed == null && (full.size() == 1 || level == MAX_LEVEL)) {
      return false;
    }
    if (overflowed == null) {
      overflowed = new HashBuckets(task, BUCKETS, 1, level);
    }
    HashBuckets buckets = overflowed;
    full.copyTo(entry -> buckets.add(0, entry._1(), entry._2()));
    buckets.spill();
    return true;
  }

  /** Ends the input. */
  public Iterator<Tuple2<K, C>> results() throws Exception {
    table.finish();
    if (overflowed == null) {
      return new Entries();
    }
    drain(table);
    table.clear();
    return new BucketResults(overflowed);
  }

  private final class Entries implements Iterator<Tuple2<K, C>> {
    private final int count = table.size();
    private int next;

    @Override
    public boolean hasNext() {
      return next < count;
    }

    @Override
    public Tuple2<K, C> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      Tuple2<K, C> entry = table.entry(next++);
      if (next == count) {
        table.clear();
      }
      return entry;
    }
  }

  private final class BucketResults implements Iterator<Tuple2<K, C>> {
    private final HashBuckets buckets;
    private Iterator<Tuple2<K, C>> current = Collections.emptyIterator();
    private int nextBucket;

    BucketResults(HashBuckets buckets) {
      this.buckets = buckets;
    }

    @Override
    public boolean hasNext() {
      while (!current.hasNext() && nextBucket < BUCKETS) {
        if (buckets.records(nextBucket, 0) > 0) {
          current = combine(buckets.take(nextBucket, 0));
        }
        if (++nextBucket == BUCKETS) {
          buckets.close();
        }
      }
      return current.hasNext();
    }

    private Iterator<Tuple2<K, C>> combine(Frames bucket) {
      try {
        Combining<K, C, C> part =
            new Combining<>(task, unchanged(), mergeCombined, mergeCombined, key -> {}, level + 1);
        part.addAll(bucket);
        return part.results();
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }

    @Override
    public Tuple2<K, C> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return current.next();
    }
  }
}
