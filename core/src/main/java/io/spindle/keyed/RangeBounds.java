package io.spindle.keyed;

import io.spindle.closure.Carried;
import io.spindle.codec.Group;
import io.spindle.lineage.JobRunner;
import io.spindle.lineage.Node;
import io.spindle.pipeline.Shareable;
import io.spindle.sort.KeyOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Keys that cut a dataset into ranges of about equal size, chosen from a sample. */
public final class RangeBounds<K> implements Shareable {
  private static final int SAMPLES_PER_RANGE = 60;
  private static final int MIN_SAMPLES = 4_000;
  private static final int MAX_SAMPLES = 3_000_000;

  private final Carried<Group<K>> upperBounds;
  private final KeyOrder<K> increasing;
  private final boolean ascending;

  private RangeBounds(List<K> upperBounds, KeyOrder<K> order) {
    this.upperBounds = new Carried<>(new Group<>(upperBounds.toArray()));
    this.increasing = order.increasing();
    this.ascending = order.ascending();
  }

  /**
   * Runs a job over {@code node}, unless one range is wanted. Few distinct keys give fewer ranges.
   */
  static <K, V> RangeBounds<K> sample(
      Node<Tuple2<K, V>> node, KeyOrder<K> order, int ranges, JobRunner jobs) {
    if (ranges < 0) {
      throw new IllegalArgumentException(
          "The number of partitions cannot be negative, but is " + ranges + ".");
    }
    int partitions = node.partitionCount();
    if (ranges <= 1 || partitions == 0) {
      return new RangeBounds<>(List.of(), order);
    }
    long wanted = Math.min(MAX_SAMPLES, Math.max(MIN_SAMPLES, (long) SAMPLES_PER_RANGE * ranges));
    KeySampler<K, V> sampler = new KeySampler<>((int) (wanted / partitions) + 2);
    List<Tuple2<K, Double>> samples = new ArrayList<>();
    jobs.run(node, node.allPartitions(), sampler).forEach(samples::addAll);
    return new RangeBounds<>(
        quantiles(samples, Math.min(ranges, samples.size()), order.increasing()), order);
  }

  private static <K> List<K> quantiles(
      List<Tuple2<K, Double>> weighted, int ranges, KeyOrder<K> order) {
    weighted.sort((first, second) -> order.compare(first._1(), second._1()));
    double share = weighted.stream().mapToDouble(Tuple2::_2).sum() / ranges;
    List<K> bounds = new ArrayList<>();
    double below = 0;
    for (Tuple2<K, Double> sample : weighted) {
      below += sample._2();
      boolean due = bounds.size() < ranges - 1 && below >= share * (bounds.size() + 1);
      if (due
          && (bounds.isEmpty() || order.compare(sample._1(), bounds.get(bounds.size() - 1)) > 0)) {
        bounds.add(sample._1());
      }
    }
    return bounds;
  }

  public int rangeCount() {
    return upperBounds.get().size() + 1;
  }

  public int rangeOf(K key) {
    Group<K> bounds = upperBounds.get();
    int low = increasing.countBefore(key, bounds);
    return ascending ? low : bounds.size() - low;
  }

  /** Null for the natural order. */
  public @Nullable Comparator<K> comparator() {
    return increasing.comparator();
  }

  public boolean ascending() {
    return ascending;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RangeBounds<?> that
        && ascending == that.ascending
        && Objects.equals(comparator(), that.comparator())
        && upperBounds.get().equals(that.upperBounds.get());
  }

  @Override
  public int hashCode() {
    return upperBounds.get().hashCode();
  }
}
