package org.apache.spark;

import io.spindle.error.Unchecked;
import io.spindle.keyed.RangeBounds;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Places keys in ranges of about equal size. {@code sortByKey} makes one from a sample. */
public class RangePartitioner<K, V> extends Partitioner {
  private final RangeBounds<K> bounds;

  public RangePartitioner(RangeBounds<K> bounds) {
    this.bounds = bounds;
  }

  @Override
  public int numPartitions() {
    return bounds.rangeCount();
  }

  @Override
  public int getPartition(@Nullable Object key) {
    return bounds.rangeOf(Unchecked.cast(key));
  }

  /** Null for the natural order. */
  public @Nullable Comparator<K> comparator() {
    return bounds.comparator();
  }

  public boolean ascending() {
    return bounds.ascending();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RangePartitioner<?, ?> that && bounds.equals(that.bounds);
  }

  @Override
  public int hashCode() {
    return bounds.hashCode();
  }
}
