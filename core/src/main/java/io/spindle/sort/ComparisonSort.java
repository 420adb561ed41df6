package io.spindle.sort;

import io.spindle.codec.ByteReader;
import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Sorts addresses stably by their decoded keys.
 *
 * <p>A merge sort over millions of objects misses the cache on most comparisons. So the records are
 * first dealt into ranges between sampled keys, and each range is then decoded and sorted by
 * itself.
 */
final class ComparisonSort<K> {
  private static final int RANGE_SIZE = 4096;

  private final byte[][] pages;
  private final KeyOrder<K> order;
  private final RecordCodec codec;
  private final ByteReader reader = new ByteReader(new byte[0]);

  private record Entry<K>(K key, long address) {}

  ComparisonSort(byte[][] pages, KeyOrder<K> order, RecordCodec codec) {
    this.pages = pages;
    this.order = order;
    this.codec = codec;
  }

  void sort(long[] addresses) {
    if (addresses.length < 8 * RANGE_SIZE) {
      sortRange(addresses, 0, addresses.length);
      return;
    }
    List<K> bounds = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(0);
    while (bounds.size() < addresses.length / RANGE_SIZE) {
      bounds.add(keyAt(addresses[random.nextInt(addresses.length)]));
    }
    bounds.sort(order);
    long[] ranges = new long[addresses.length];
    Arrays.setAll(ranges, i -> order.countBefore(keyAt(addresses[i]), bounds));
    new RadixSort(ranges, addresses).sort(0, addresses.length);
    for (int from = 0, to = 1; from < addresses.length; to++) {
      if (to == addresses.length || ranges[to] != ranges[from]) {
        sortRange(addresses, from, to);
        from = to;
      }
    }
  }

  private void sortRange(long[] addresses, int from, int to) {
    List<Entry<K>> entries = new ArrayList<>(to - from);
    for (int i = from; i < to; i++) {
      entries.add(new Entry<>(keyAt(addresses[i]), addresses[i]));
    }
    entries.sort((first, second) -> order.compare(first.key(), second.key()));
    for (int i = from; i < to; i++) {
      addresses[i] = entries.get(i - from).address();
    }
  }

  private K keyAt(long address) {
    return Unchecked.cast(codec.read(reader.moveTo(pages[(int) (address >>> 32)], (int) address)));
  }
}
