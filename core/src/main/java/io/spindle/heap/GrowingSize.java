package io.spindle.heap;

import org.jspecify.annotations.Nullable;

/** The estimated size of a growing collection of records, from a sample of them. */
public final class GrowingSize {
  /** What the first records refer to, a lookup table say, is likely to be shared by the rest. */
  private static final int SHARING_SAMPLES = 4;

  private static final int MAX_RECORDS_BETWEEN_SAMPLES = 47;
  private static final int MAX_BYTES_BETWEEN_SAMPLES = 64 << 10;

  private final ObjectSizes sizes = new ObjectSizes();
  private long samples;
  private long bytes;
  private int recordsToSkip;

  /** Counts a record, and returns whether the estimate changed. */
  public boolean add(@Nullable Object record) {
    if (recordsToSkip > 0) {
      recordsToSkip--;
      return false;
    }
    sample(record);
    return true;
  }

  private void sample(@Nullable Object record) {
    boolean early = samples++ < SHARING_SAMPLES;
    long size =
        (early ? sizes.measureShared(record) : sizes.measure(record)) + 2L * ObjectSizes.REFERENCE;
    // The gap varies with the count so that it cannot fall in step with a pattern in the data.
    long gap =
        Math.min(MAX_RECORDS_BETWEEN_SAMPLES - samples % 16, MAX_BYTES_BETWEEN_SAMPLES / size);
    recordsToSkip = early ? 0 : (int) Math.min(gap, samples);
    bytes += size * (1 + recordsToSkip);
  }

  public long bytes() {
    return bytes;
  }
}
