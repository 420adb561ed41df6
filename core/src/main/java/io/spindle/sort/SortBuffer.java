package io.spindle.sort;

import io.spindle.codec.ByteReader;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pairs of one run: frames left where they were read, and sorted by address. */
final class SortBuffer<K> {
  private static final int MAX_RECORDS = 1 << 28;

  private final KeyOrder<K> order;
  private final RecordCodec codec;
  private final List<ByteReader> frames = new ArrayList<>();
  private byte[][] pages = {};
  private long pageBytes;
  private long keyBytes;
  private int records;
  private int kinds;

  SortBuffer(KeyOrder<K> order, RecordCodec codec) {
    this.order = order;
    this.codec = codec;
  }

  void add(ByteReader frame) {
    byte[] bytes = frame.array();
    if (frames.isEmpty() || frames.get(frames.size() - 1).array() != bytes) {
      pageBytes += bytes.length;
    }
    frames.add(frame);
    for (int at = frame.position(); at < frame.limit(); records++) {
      kinds |= KeyPrefix.kindOf(Tags.at(bytes, at));
      int keyEnd = Tags.end(bytes, at);
      keyBytes += keyEnd - at;
      at = Tags.end(bytes, keyEnd);
    }
  }

  boolean isEmpty() {
    return records == 0;
  }

  boolean isFull() {
    return records >= MAX_RECORDS;
  }

  /** The memory needed while sorting. */
  long peakFootprint() {
    long decodedKeys = prefix() == null ? 64L * records + 4 * keyBytes : 0;
    return sortedFootprint() + 24L * records + decodedKeys;
  }

  long sortedFootprint() {
    return pageBytes + 64L * frames.size() + 8L * records;
  }

  private @Nullable KeyPrefix prefix() {
    return order.comparator() == null ? KeyPrefix.forKinds(kinds) : null;
  }

  SortedPairs sort() {
    pages = frames.stream().map(ByteReader::array).toArray(byte[][]::new);
    long[] addresses = new long[records];
    KeyPrefix prefix = prefix();
    long[] prefixes = new long[prefix == null ? 0 : records];
    int count = 0;
    for (int page = 0; page < pages.length; page++) {
      count = locate(page, count, addresses, prefix, prefixes);
    }
    if (prefix == null) {
      new ComparisonSort<>(pages, order, codec).sort(addresses);
    } else {
      sortByPrefix(prefix, prefixes, addresses);
    }
    return new SortedPairs(pages, addresses);
  }

  private int locate(
      int page, int first, long[] addresses, @Nullable KeyPrefix prefix, long[] prefixes) {
    ByteReader frame = frames.get(page);
    byte[] bytes = frame.array();
    long flip = flip();
    int record = first;
    for (int at = frame.position(); at < frame.limit(); at = Tags.end(bytes, Tags.end(bytes, at))) {
      if (prefix != null) {
        prefixes[record] = prefix.of(bytes, at, 0) ^ flip;
      }
      addresses[record++] = (long) page << 32 | at;
    }
    return record;
  }

  private long flip() {
    return order.ascending() ? 0 : -1;
  }

  private void sortByPrefix(KeyPrefix prefix, long[] prefixes, long[] addresses) {
    record Tie(int from, int to, int depth) {}

    RadixSort radix = new RadixSort(prefixes, addresses);
    long flip = flip();
    Deque<Tie> ties = new ArrayDeque<>();
    ties.push(new Tie(0, records, 0));
    while (!ties.isEmpty()) {
      Tie tie = ties.pop();
      if (tie.depth() > 0) {
        deepen(prefix, prefixes, addresses, tie.from(), tie.to(), tie.depth());
      }
      radix.sort(tie.from(), tie.to());
      for (int from = tie.from(), to; prefix.isText() && from < tie.to(); from = to) {
        to = from + 1;
        while (to < tie.to() && prefixes[to] == prefixes[from]) {
          to++;
        }
        if (to - from > 1 && KeyPrefix.continues(prefixes[from] ^ flip)) {
          ties.push(new Tie(from, to, tie.depth() + 1));
        }
      }
    }
  }

  private void deepen(
      KeyPrefix prefix, long[] prefixes, long[] addresses, int from, int to, int depth) {
    long flip = flip();
    for (int i = from; i < to; i++) {
      prefixes[i] = prefix.of(pages[(int) (addresses[i] >>> 32)], (int) addresses[i], depth) ^ flip;
    }
  }
}
