package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.pipeline.Sink;
import io.spindle.task.MemoryAccount;
import io.spindle.task.TaskScope;
import java.util.Collection;
import java.util.Iterator;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Collects the values of each key from one or more sides, for groupByKey, cogroup and the joins.
 *
 * <p>Pairs stay encoded. They are first partitioned into buckets that fit in the processor's cache,
 * which spill if they must, and then each bucket is indexed and read by itself. Keys come bucket by
 * bucket, in the order they first appeared, whatever the memory. Add every side's pairs, then use
 * this as the cursor.
 */
public final class Grouping implements Groups {
  private static final int BUCKET_BYTES = 256 << 10;
  private static final int MAX_BUCKETS = 256;
  private static final int BUCKETS_FOR_UNKNOWN_SIZE = 64;

  private static final int MAX_LOADED_RECORDS = 1 << 26;

  private final TaskScope task;
  private final int sides;
  private final Consumer<Object> objectKeyCheck;
  private final HeldValues held;
  private final MemoryAccount memory;
  private final LoadedBucket loaded;
  private final HashBuckets input;

  private Groups current;
  private int nextBucket;

  /**
   * @param expectedBytes roughly the size of the encoded input, if that is known. It decides the
   *     order of the keys, so it must follow from the input alone.
   * @param objectKeyCheck sees each distinct key that is not exact, and may refuse it
   */
  public Grouping(
      TaskScope task, int sides, OptionalLong expectedBytes, Consumer<Object> objectKeyCheck) {
    this.task = task;
    this.sides = sides;
    this.objectKeyCheck = objectKeyCheck;
    this.held = new HeldValues(task);
    this.memory = task.services().openMemoryAccount();
    this.loaded =
        new LoadedBucket(
            new KeyIndex(task.codec(), objectKeyCheck),
            new KeyBatch(task.codec(), false),
            held,
            sides);
    this.current = loaded;
    long wanted =
        expectedBytes.isPresent()
            ? 1 + expectedBytes.getAsLong() / BUCKET_BYTES
            : BUCKETS_FOR_UNKNOWN_SIZE;
    this.input =
        new HashBuckets(task, Integer.highestOneBit((int) Math.min(MAX_BUCKETS, wanted)), sides, 0);
  }

  public void addAll(int side, Frames pairs) {
    for (ByteReader frame = pairs.next(); frame != null; frame = pairs.next()) {
      task.checkNotKilled();
      input.addFrame(side, frame);
    }
  }

  public Sink<Tuple2<?, ?>> sink(int side) {
    return pair -> {
      int reference = held.hold(pair._2());
      if (reference < 0) {
        input.add(side, pair._1(), pair._2());
      } else {
        input.addReference(side, pair._1(), reference);
      }
    };
  }

  @Override
  public boolean advance() {
    while (!current.advance()) {
      if (!openNextBucket()) {
        return false;
      }
    }
    return true;
  }

  private boolean openNextBucket() {
    held.stopHolding();
    while (nextBucket < input.count()) {
      if (open(nextBucket++)) {
        return true;
      }
    }
    input.close();
    held.release();
    memory.shrinkTo(0);
    return false;
  }

  private boolean open(int bucket) {
    task.checkNotKilled();
    long bytes = 0;
    long records = 0;
    for (int side = 0; side < sides; side++) {
      bytes += input.bytes(bucket, side);
      records += input.records(bucket, side);
    }
    if (records == 0) {
      return false;
    }
    if (records <= MAX_LOADED_RECORDS
        && (makeRoom(LoadedBucket.footprint(bytes, records)) || records == 1)) {
      loaded.load(input, bucket, (int) records);
      current = loaded;
    } else {
      input.spill();
      memory.shrinkTo(0);
      current = new SortedBucket(task, memory, held, objectKeyCheck, sides, input, bucket);
    }
    return true;
  }

  private boolean makeRoom(long bytes) {
    if (memory.tryHold(bytes)) {
      return true;
    }
    input.spill();
    return memory.tryHold(bytes);
  }

  @Override
  public @Nullable Object key() {
    return current.key();
  }

  @Override
  public boolean isEmpty(int side) {
    return current.isEmpty(side);
  }

  @Override
  public <V> Collection<V> values(int side) {
    return current.values(side);
  }

  @Override
  public <V> Iterator<V> stream(int side) {
    return current.stream(side);
  }
}
