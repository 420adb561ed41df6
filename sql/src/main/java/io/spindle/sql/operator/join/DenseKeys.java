package io.spindle.sql.operator.join;

import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Selections;
import org.jspecify.annotations.Nullable;

/**
 * A set of integers from a narrow range, as a bitmap. A key's number is the count of bits before
 * its own, so there is nothing to hash, and sorted keys are looked up in sequence.
 */
final class DenseKeys {
  /** At this many bits for each key, the bitmap is about as large as a hash table. */
  private static final long BITS_PER_KEY = 192;

  private static final long ALWAYS_AFFORDABLE_BITS = 1 << 23;
  private static final long MAX_BITS = 1L << 31;

  private final long min;

  /** Its last word stays empty, for values outside the range to land on. */
  private final long[] words;

  private int[] ranks = new int[0];

  private DenseKeys(long min, long span) {
    this.min = min;
    this.words = new long[(int) (span >>> 6) + 2];
  }

  /** An empty set, or null if the range is too wide for so few keys. */
  static @Nullable DenseKeys forRange(long min, long max, long keyCount) {
    long affordable = Math.min(MAX_BITS, Math.max(ALWAYS_AFFORDABLE_BITS, BITS_PER_KEY * keyCount));
    return min <= max && Long.compareUnsigned(max - min, affordable) < 0
        ? new DenseKeys(min, max - min)
        : null;
  }

  /** The values of a vector without nulls or high words, or null if they are too far apart. */
  static @Nullable DenseKeys of(FixedVector keys) {
    long min = Long.MAX_VALUE;
    long max = Long.MIN_VALUE;
    for (int row = 0; row < keys.size(); row++) {
      min = Math.min(min, keys.get(row));
      max = Math.max(max, keys.get(row));
    }
    DenseKeys set = forRange(min, max, keys.size());
    if (set != null) {
      set.addAll(keys);
    }
    return set;
  }

  void addAll(FixedVector keys) {
    long[] values = keys.values();
    for (int row = 0; row < keys.size(); row++) {
      long offset = values[row] - min;
      words[(int) (offset >>> 6)] |= 1L << offset;
    }
  }

  /** Ends the adding and prepares for {@link #find}. Returns the number of keys. */
  int number() {
    ranks = new int[words.length];
    for (int word = 1; word < words.length; word++) {
      ranks[word] = ranks[word - 1] + Long.bitCount(words[word - 1]);
    }
    return ranks[words.length - 1];
  }

  /** The lesser of an offset's word and the last one, computed without a branch. */
  private static int wordOf(long offset, long lastWord) {
    long excess = (offset >>> 6) - lastWord;
    return (int) (lastWord + (excess & excess >> 63));
  }

  /** The rows whose value is in the set. Ignores nulls. */
  int[] select(FixedVector keys) {
    long[] values = keys.values();
    long[] bits = words;
    long first = min;
    int[] rows = new int[keys.size()];
    int kept = 0;
    for (int row = 0; row < rows.length; row++) {
      long offset = values[row] - first;
      rows[kept] = row;
      kept += (int) (bits[wordOf(offset, bits.length - 1)] >>> offset) & 1;
    }
    return Selections.trim(rows, kept);
  }

  /** Each row's number, or {@link KeyTable#ABSENT}. Ignores nulls. */
  int[] find(FixedVector keys) {
    long[] values = keys.values();
    int[] ids = new int[keys.size()];
    for (int row = 0; row < ids.length; row++) {
      long offset = values[row] - min;
      int word = wordOf(offset, words.length - 1);
      long bits = words[word];
      int present = (int) (bits >>> offset) & 1;
      ids[row] = (ranks[word] + Long.bitCount(bits & ((1L << offset) - 1))) | (present - 1);
    }
    return ids;
  }

  long bytes() {
    return 8L * words.length + 4L * ranks.length;
  }
}
