package io.spindle.sql.operator.join;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.FixedBuilder;
import io.spindle.sql.vector.Hashing;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * The values of one join key: exactly if they are integers close together, else as a Bloom filter.
 */
public final class KeySet {
  /** The most keys that are worth making a set of. */
  public static final int MAX_KEYS = 1 << 22;

  /** What making a set may need for each key. */
  public static final int BYTES_PER_KEY = 32;

  private static final int BLOOM_BITS_PER_KEY = 16;

  private final @Nullable DenseKeys exact;
  private final long[] bloom;

  private KeySet(@Nullable DenseKeys exact, long[] bloom) {
    this.exact = exact;
    this.bloom = bloom;
  }

  /**
   * @param keys batches of one normalized column
   */
  static KeySet of(Batches keys, long keyCount, boolean integers) {
    Batches present =
        keys.map(
            batch ->
                batch.column(0).nulls() == null
                    ? batch
                    : batch.select(Selections.where(batch.column(0).nulls(), false, batch.size())));
    if (integers) {
      FixedBuilder all = new FixedBuilder((int) keyCount);
      present.forEach(batch -> all.addAll(batch.column(0)));
      DenseKeys exact = DenseKeys.of(all.build());
      if (exact != null) {
        return new KeySet(exact, new long[0]);
      }
      present = Batches.slices(Batch.of(all.size(), all.build()), 1 << 12);
    }
    long[] bloom = new long[(int) Long.highestOneBit(keyCount * BLOOM_BITS_PER_KEY / 64 + 1) << 1];
    present.forEach(
        batch -> {
          for (long hash : Hashing.of(batch.columns(), batch.size())) {
            bloom[wordOf(hash, bloom)] |= bitsOf(hash);
          }
        });
    return new KeySet(null, bloom);
  }

  private static int wordOf(long hash, long[] bloom) {
    return (int) (hash >>> 32) & (bloom.length - 1);
  }

  /** A key's bits are all in one word, so that a test costs one cache miss. */
  private static long bitsOf(long hash) {
    return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12) | 1L << (hash >>> 18);
  }

  /** The rows whose value may be in the set. */
  int[] select(Vector values) {
    if (exact != null) {
      return Selections.withoutNulls(exact.select(values.asFixed()), values.nulls());
    }
    long[] hashes = Hashing.of(new Vector[] {values}, values.size());
    int[] rows = new int[hashes.length];
    int kept = 0;
    for (int row = 0; row < rows.length; row++) {
      long missing = bitsOf(hashes[row]) & ~bloom[wordOf(hashes[row], bloom)];
      rows[kept] = row;
      kept += 1 - (int) ((missing | -missing) >>> 63);
    }
    return Selections.withoutNulls(Selections.trim(rows, kept), values.nulls());
  }

  long bytes() {
    return 8L * bloom.length + (exact == null ? 0 : exact.bytes());
  }
}
