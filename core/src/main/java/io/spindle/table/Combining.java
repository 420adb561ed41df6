package io.spindle.table;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import io.spindle.pipeline.Pipelines;
import io.spindle.pipeline.Sink;
import io.spindle.sort.KeyOrder;
import io.spindle.sort.PairSorter;
import io.spindle.spill.FrameWriter;
import io.spindle.spill.SpillFile;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Combines all the values of each key, in the order they came, and gives the keys in the order they
 * first appeared. Neither depends on the memory that it gets, so not even a sum of doubles does.
 *
 * <p>When the table is refused memory, its entries move to hash buckets, and all later records
 * follow them there uncombined, each with its rank. Each bucket is then combined by itself, in the
 * same way, and the results are sorted by the rank of their first record.
 */
public final class Combining<K, V, C> implements CombineTable.Overflow<K, V> {
  private static final int BUCKETS = 64;

  /** Keys that are still together after this many partitionings have the same hash code. */
  private static final int MAX_LEVEL = 6;

  /** The low bit of a rank, set if the value with it is already combined. */
  private static final long COMBINED = 1;

  private final TaskScope task;
  private final Function<V, C> create;
  private final Function2<C, V, C> merge;
  private final Function2<C, C, C> mergeCombined;
  private final Keys keys;
  private final CombineTable<K, V, C> table;
  private final int level;
  private @Nullable HashBuckets overflowed;
  private long nextRank;
  private boolean valuesCanSpill = true;

  /** How keys are treated; see {@link KeyIndex} and {@link KeyBatch}. */
  private record Keys(Consumer<Object> check, boolean merelyThinning) {}

  /**
   * @param objectKeyCheck sees each distinct key that is not exact, and may refuse it
   */
  public Combining(
      TaskScope task,
      Function<V, C> create,
      Function2<C, V, C> merge,
      Function2<C, C, C> mergeCombined,
      Consumer<Object> objectKeyCheck) {
    this(task, create, merge, mergeCombined, new Keys(objectKeyCheck, false), 0);
  }

  private Combining(
      TaskScope task,
      Function<V, C> create,
      Function2<C, V, C> merge,
      Function2<C, C, C> mergeCombined,
      Keys keys,
      int level) {
    this.task = task;
    this.create = create;
    this.merge = merge;
    this.mergeCombined = mergeCombined;
    this.keys = keys;
    this.level = level;
    this.table =
        Pipelines.specialize(
            task,
            FoldingTable.class,
            create,
            merge,
            new KeyIndex(task.codec(), keys.check()),
            new KeyBatch(task.codec(), keys.merelyThinning()),
            task,
            this);
  }

  /** Only thins out records for a later table, so equal keys with other bytes may stay apart. */
  public static <K, V, C> Combining<K, V, C> partial(
      TaskScope task,
      Function<V, C> create,
      Function2<C, V, C> merge,
      Function2<C, C, C> mergeCombined) {
    return new Combining<>(task, create, merge, mergeCombined, new Keys(key -> {}, true), 0);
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
  public boolean takesOver() {
    // The value of a single key has to be whole in memory in the end, so spilling it gains nothing.
    return table.size() > 1 && level < MAX_LEVEL;
  }

  @Override
  public void divert(K key, V value) throws Exception {
    if (overflowed == null) {
      table.finish();
      HashBuckets buckets = startOverflow();
      table.copyTo(entry -> addCombined(buckets, entry._1(), entry._2()));
      table.clear();
    }
    HashBuckets buckets = requireNonNull(overflowed);
    if (!valuesCanSpill || !tryAdd(buckets, key, value)) {
      valuesCanSpill = false;
      addCombined(buckets, key, create.call(value));
    }
  }

  private HashBuckets startOverflow() {
    overflowed = new HashBuckets(task, BUCKETS, 1, level);
    return overflowed;
  }

  /** Spark asks only of combined values that they be serializable. */
  private boolean tryAdd(HashBuckets buckets, K key, V value) {
    return buckets.tryAdd(0, key, new Tuple2<>(2 * nextRank++, value));
  }

  private void addCombined(HashBuckets buckets, K key, C value) {
    buckets.add(0, key, new Tuple2<>(2 * nextRank++ + COMBINED, value));
  }

  /** The number of keys so far. It is slow once memory has been refused. */
  public long keyCount() throws Exception {
    table.finish();
    if (overflowed == null) {
      return table.size();
    }
    Iterator<Tuple2<K, C>> entries = results();
    HashBuckets buckets = startOverflow();
    nextRank = 0;
    entries.forEachRemaining(entry -> addCombined(buckets, entry._1(), entry._2()));
    return nextRank;
  }

  /** Passes on the results so far and forgets them. More input may follow. */
  public void drainTo(Sink<Tuple2<K, C>> target) throws Exception {
    table.finish();
    if (overflowed == null) {
      table.copyTo(target);
    } else {
      for (Iterator<Tuple2<K, C>> entries = results(); entries.hasNext(); ) {
        target.accept(entries.next());
      }
    }
    table.reset();
  }

  /** Ends the input. */
  public Iterator<Tuple2<K, C>> results() throws Exception {
    table.finish();
    HashBuckets buckets = overflowed;
    if (buckets == null) {
      return new Entries();
    }
    overflowed = null;
    buckets.spill();
    // Through a file, so that the sorter does not take the memory that the buckets' tables need.
    try (buckets;
        SpillFile ranked = new SpillFile(task.services().executor())) {
      for (int bucket = 0; bucket < BUCKETS; bucket++) {
        if (buckets.records(bucket, 0) > 0) {
          combine(buckets.take(bucket, 0), ranked.writer());
        }
      }
      Iterator<Tuple2<Long, Tuple2<K, C>>> sorted =
          PairSorter.sort(
              ranked.read(0, ranked.flush(task.metrics())), new KeyOrder<>(null, true), task);
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          return sorted.hasNext();
        }

        @Override
        public Tuple2<K, C> next() {
          return sorted.next()._2();
        }
      };
    }
  }

  /** Writes the rank and the entry of each of a bucket's keys. */
  private void combine(Frames bucket, FrameWriter out) throws Exception {
    Combining<K, Tuple2<Long, Object>, Tuple2<Long, C>> part =
        new Combining<>(
            task,
            first ->
                new Tuple2<>(
                    first._1(),
                    isCombined(first)
                        ? Unchecked.<C>cast(first._2())
                        : create.call(Unchecked.cast(first._2()))),
            (entry, next) ->
                new Tuple2<>(
                    entry._1(),
                    isCombined(next)
                        ? mergeCombined.call(entry._2(), Unchecked.cast(next._2()))
                        : merge.call(entry._2(), Unchecked.cast(next._2()))),
            (entry, next) -> new Tuple2<>(entry._1(), mergeCombined.call(entry._2(), next._2())),
            keys,
            level + 1);
    part.addAll(bucket);
    part.drainTo(
        entry -> {
          RecordCodec.writeLong(entry._2()._1(), out.records());
          task.codec().write(new Tuple2<>(entry._1(), entry._2()._2()), out.records());
          out.endRecord();
        });
  }

  private static boolean isCombined(Tuple2<Long, Object> ranked) {
    return (ranked._1() & COMBINED) != 0;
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
}
