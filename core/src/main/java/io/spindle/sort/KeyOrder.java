package io.spindle.sort;

import io.spindle.error.Unchecked;
import io.spindle.pipeline.Shareable;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How keys are ordered: by a comparator or, without one, naturally. */
public final class KeyOrder<K> implements Comparator<K>, Shareable {
  private final @Nullable Comparator<K> comparator;
  private final boolean ascending;

  public KeyOrder(@Nullable Comparator<K> comparator, boolean ascending) {
    // Naming the natural order should not cost the radix sort.
    boolean reversed = comparator == Comparator.reverseOrder();
    this.comparator = reversed || comparator == Comparator.naturalOrder() ? null : comparator;
    this.ascending = ascending != reversed;
  }

  /** Null for the natural order. */
  public @Nullable Comparator<K> comparator() {
    return comparator;
  }

  public boolean ascending() {
    return ascending;
  }

  public KeyOrder<K> increasing() {
    return new KeyOrder<>(comparator, true);
  }

  @Override
  public int compare(K first, K second) {
    return ascending ? compareIncreasing(first, second) : compareIncreasing(second, first);
  }

  /** How many of {@code sorted} come strictly before {@code key}. */
  public int countBefore(K key, List<K> sorted) {
    int low = 0;
    for (int high = sorted.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (compare(key, sorted.get(middle)) > 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int compareIncreasing(K first, K second) {
    return comparator != null
        ? comparator.compare(first, second)
        : Unchecked.<Comparable<K>>cast(first).compareTo(second);
  }
}
