package io.spindle.table;

import io.spindle.heap.ObjectSizes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Estimates the heap behind a table's combined values, which may grow with every record. */
final class CombinerSizes {
  private static final int SAMPLES = 32;
  private static final int RECENT = 4;

  private final ObjectSizes sizes = new ObjectSizes();
  private final int[] recentIds = new int[RECENT];
  private long calls;
  private long updates;
  private long updatesAtSample;
  private long bytesAtSample;

  /**
   * @param newUpdates the records folded in since the last call, the last of them into lastId
   */
  long estimate(@Nullable Object[] values, int count, int newUpdates, int lastId) {
    updates += newUpdates;
    recentIds[(int) (calls++ % RECENT)] = lastId;
    if (updates > updatesAtSample + updatesAtSample / 4) {
      bytesAtSample = sample(values, count);
      updatesAtSample = updates;
    }
    // As much as the values could grow to before the next sample.
    return bytesAtSample + bytesAtSample / 4;
  }

  private long sample(@Nullable Object[] values, int count) {
    int stride = Math.max(1, count / SAMPLES);
    long total = 0;
    for (int id = stride / 2; id < count; id += stride) {
      total += sizes.measure(values[id]) * stride;
    }
    if (stride > 1) {
      // An even sample misses the few keys that get most records, but the latest records lead to
      // them.
      total += Arrays.stream(recentIds).distinct().mapToLong(id -> sizes.measure(values[id])).sum();
    }
    return total;
  }
}
