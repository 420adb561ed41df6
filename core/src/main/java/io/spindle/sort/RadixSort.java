package io.spindle.sort;

/** Sorts signed keys, and values along with them, stably, by their most significant bits first. */
public final class RadixSort {
  private static final int INSERTION_LIMIT = 24;

  /** Each pass writes to 2 × 2^bits places at once, which should all stay in the cache. */
  private static final int MAX_BITS = 11;

  private final long[] keys;
  private final long[] values;
  private final long[] spareKeys;
  private final long[] spareValues;

  public RadixSort(long[] keys, long[] values) {
    this.keys = keys;
    this.values = values;
    this.spareKeys = new long[keys.length];
    this.spareValues = new long[keys.length];
  }

  public void sort(int from, int to) {
    if (to - from <= INSERTION_LIMIT) {
      insertionSort(from, to);
      return;
    }
    long min = keys[from];
    long max = min;
    for (int i = from + 1; i < to; i++) {
      long key = keys[i];
      min = key < min ? key : min;
      max = key > max ? key : max;
    }
    if (min == max) {
      return;
    }
    // Only the bits in which these keys differ are looked at, so common prefixes cost nothing.
    int bits = Math.min(MAX_BITS, 32 - Integer.numberOfLeadingZeros(to - from));
    int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(max - min) - bits);
    int[] ends = distribute(from, to, min, shift, (int) ((max - min) >>> shift) + 1);
    if (shift > 0) {
      sortBuckets(from, ends);
    }
  }

  private int[] distribute(int from, int to, long min, int shift, int buckets) {
    int[] next = new int[buckets];
    for (int i = from; i < to; i++) {
      next[(int) ((keys[i] - min) >>> shift)]++;
    }
    for (int bucket = 0, start = 0; bucket < buckets; bucket++) {
      int count = next[bucket];
      next[bucket] = start;
      start += count;
    }
    for (int i = from; i < to; i++) {
      int target = next[(int) ((keys[i] - min) >>> shift)]++;
      spareKeys[target] = keys[i];
      spareValues[target] = values[i];
    }
    System.arraycopy(spareKeys, 0, keys, from, to - from);
    System.arraycopy(spareValues, 0, values, from, to - from);
    return next;
  }

  private void sortBuckets(int from, int[] ends) {
    // Neighbouring small buckets are finished in one pass; no key moves beyond its own bucket.
    int unsorted = from;
    int start = from;
    for (int relativeEnd : ends) {
      int end = from + relativeEnd;
      if (end - start > INSERTION_LIMIT) {
        insertionSort(unsorted, start);
        sort(start, end);
        unsorted = end;
      }
      start = end;
    }
    insertionSort(unsorted, start);
  }

  private void insertionSort(int from, int to) {
    for (int i = from + 1; i < to; i++) {
      long key = keys[i];
      long value = values[i];
      int at = i;
      for (; at > from && keys[at - 1] > key; at--) {
        keys[at] = keys[at - 1];
        values[at] = values[at - 1];
      }
      keys[at] = key;
      values[at] = value;
    }
  }
}
