package io.spindle.table;

import io.spindle.codec.ByteReader;
import io.spindle.codec.Frames;
import io.spindle.codec.Group;
import io.spindle.codec.Tags;
import io.spindle.error.Unchecked;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** One bucket in memory: its frames, and the addresses of their values sorted by key and side. */
final class LoadedBucket implements Groups {
  private final KeyIndex keys;
  private final HeldValues decoder;
  private final int sides;
  private final KeyBatch batch;
  private final int[] batchIds = new int[KeyBatch.CAPACITY];
  private byte[][] pages = new byte[8][];
  private int[] groupOf = {};
  private long[] unsorted = {};
  private long[] addresses = {};

  /**
   * Where in addresses each group ends. Group {@code key * sides + side} is at that index plus one.
   */
  private int[] ends = {};

  private int key;

  LoadedBucket(KeyIndex keys, KeyBatch batch, HeldValues decoder, int sides) {
    this.batch = batch;
    this.keys = keys;
    this.decoder = decoder;
    this.sides = sides;
  }

  /** The memory that a bucket may need, with its largest possible group decoded. */
  static long footprint(long bytes, long records) {
    return 4 * bytes + 96 * records;
  }

  void load(HashBuckets buckets, int bucket, int records) {
    keys.clear(true);
    if (records > groupOf.length || records < groupOf.length / 4) {
      int capacity = records + records / 8;
      groupOf = new int[capacity];
      unsorted = new long[capacity];
      addresses = new long[capacity];
    }
    Arrays.fill(pages, null);
    int pageCount = 0;
    int loaded = 0;
    for (int side = 0; side < sides; side++) {
      Frames frames = buckets.take(bucket, side);
      for (ByteReader frame = frames.next(); frame != null; frame = frames.next()) {
        if (pageCount == pages.length) {
          pages = Arrays.copyOf(pages, 2 * pageCount);
        }
        pages[pageCount] = frame.array();
        loaded = index(frame, pageCount++, side, loaded);
      }
    }
    sortByGroup(loaded);
    key = -1;
  }

  private int index(ByteReader frame, long page, int side, int firstRecord) {
    byte[] bytes = frame.array();
    int record = firstRecord;
    for (int from = frame.position(); from < frame.limit(); ) {
      int batchStart = record;
      while (from < frame.limit() && !batch.isFull()) {
        int keyEnd = Tags.end(bytes, from);
        batch.addEncoded(bytes, from, keyEnd);
        unsorted[record++] = page << 32 | keyEnd;
        from = Tags.end(bytes, keyEnd);
      }
      keys.addAll(batch, batchIds);
      for (int i = batchStart; i < record; i++) {
        groupOf[i] = batchIds[i - batchStart] * sides + side;
      }
    }
    return record;
  }

  private void sortByGroup(int records) {
    ends = new int[keys.size() * sides + 2];
    for (int record = 0; record < records; record++) {
      ends[groupOf[record] + 2]++;
    }
    for (int i = 2; i < ends.length; i++) {
      ends[i] += ends[i - 1];
    }
    for (int record = 0; record < records; record++) {
      addresses[ends[groupOf[record] + 1]++] = unsorted[record];
    }
  }

  @Override
  public boolean advance() {
    if (key + 1 >= keys.size()) {
      return false;
    }
    key++;
    return true;
  }

  @Override
  public @Nullable Object key() {
    return keys.key(key);
  }

  @Override
  public boolean isEmpty(int side) {
    return ends[key * sides + side] == ends[key * sides + side + 1];
  }

  @Override
  public <V> Collection<V> values(int side) {
    int from = ends[key * sides + side];
    @Nullable Object[] values = new Object[ends[key * sides + side + 1] - from];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueAt(from + i);
    }
    return new Group<>(values);
  }

  @Override
  public <V> Iterator<V> stream(int side) {
    int group = key * sides + side;
    return new Iterator<>() {
      private int next = ends[group];
      private final int end = ends[group + 1];

      @Override
      public boolean hasNext() {
        return next < end;
      }

      @Override
      public V next() {
        return Unchecked.cast(valueAt(next++));
      }
    };
  }

  private @Nullable Object valueAt(int index) {
    long address = addresses[index];
    return decoder.decode(pages[(int) (address >>> 32)], (int) address);
  }
}
