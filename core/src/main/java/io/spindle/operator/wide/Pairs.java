package io.spindle.operator.wide;

import io.spindle.conf.Settings;
import io.spindle.error.Unchecked;
import io.spindle.keyed.Keyed;
import io.spindle.lineage.Node;
import io.spindle.lineage.StepNode;
import io.spindle.operator.narrow.SliceNode;
import io.spindle.operator.narrow.StatefulNode;
import io.spindle.operator.narrow.UnionNode;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.spark.Partitioner;
import org.apache.spark.RangePartitioner;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;

/** Operators on keys and values, and on whole records taken as keys. */
public final class Pairs {
  private Pairs() {}

  public static <K, V> Node<K> keys(Node<Tuple2<K, V>> pairs) {
    return new StepNode<>(pairs, Step.map(Tuple2::_1));
  }

  public static <K, V> Node<V> values(Node<Tuple2<K, V>> pairs) {
    return new StepNode<>(pairs, Step.map(Tuple2::_2));
  }

  /** Each record as a key, with a count of one. */
  public static <T> Node<Tuple2<T, Long>> ones(Node<T> records) {
    return new StepNode<>(records, Step.map(record -> new Tuple2<>(record, 1L)));
  }

  /** Each key with a tuple of its groups, one from each of two to four sides. */
  public static <K, G> Node<Tuple2<K, G>> cogroup(
      List<Node<? extends Tuple2<K, ?>>> sides, Partitioner partitioner) {
    return new StepNode<>(
        Keyed.cogroup(sides, partitioner),
        Step.mapValues(groups -> Unchecked.<G>cast(tupleOf(groups))));
  }

  private static Object tupleOf(List<Iterable<?>> groups) {
    return switch (groups.size()) {
      case 2 -> new Tuple2<>(groups.get(0), groups.get(1));
      case 3 -> new Tuple3<>(groups.get(0), groups.get(1), groups.get(2));
      default -> new Tuple4<>(groups.get(0), groups.get(1), groups.get(2), groups.get(3));
    };
  }

  /** The records of {@code left}, with their repeats, that {@code right} does not have. */
  public static <T> Node<T> subtract(Node<T> left, Node<T> right, Partitioner partitioner) {
    // A partitioner that pairs already have was made for their keys, not for whole pairs.
    Partitioner byRecord =
        partitioner.equals(left.partitioner()) ? new ByKeyOfPair(partitioner) : partitioner;
    return keys(Keyed.subtractByKey(ones(left), ones(right), byRecord));
  }

  /** The records that both sides have, once each. */
  public static <T> Node<T> intersection(Node<T> left, Node<T> right, Settings settings) {
    Node<Tuple2<T, Integer>> fromLeft =
        new StepNode<>(left, Step.map(record -> new Tuple2<>(record, 1)));
    Node<Tuple2<T, Integer>> fromRight =
        new StepNode<>(right, Step.map(record -> new Tuple2<>(record, 2)));
    Partitioner partitioner = Partitioners.defaultFor(List.of(fromLeft, fromRight), settings);
    Node<Tuple2<T, Integer>> sides =
        Keyed.reduceByKey(
            UnionNode.of(left.ids(), List.of(fromLeft, fromRight)), partitioner, (a, b) -> a | b);
    return keys(new StepNode<>(sides, Step.filter(seen -> seen._2() == 3)));
  }

  /** The pairs whose key is between two bounds, both included. */
  public static <K, V> Node<Tuple2<K, V>> filterByRange(
      Node<Tuple2<K, V>> pairs, @Nullable Comparator<K> comparator, K lower, K upper) {
    Comparator<K> order =
        comparator != null ? comparator : Unchecked.cast(Comparator.naturalOrder());
    Node<Tuple2<K, V>> candidates = pairs;
    // Ranges cut in another order say nothing about where these keys are.
    if (pairs.partitioner() instanceof RangePartitioner<?, ?> ranges
        && Objects.equals(ranges.comparator(), comparator)
        && pairs.partitionCount() > 0) {
      int from = ranges.getPartition(lower);
      int to = ranges.getPartition(upper);
      candidates = new SliceNode<>(pairs, Math.min(from, to), Math.abs(to - from) + 1);
    }
    return new StepNode<>(
        candidates,
        Step.filter(
            pair -> order.compare(pair._1(), lower) >= 0 && order.compare(pair._1(), upper) <= 0));
  }

  private static final class ByKeyOfPair extends Partitioner implements Shareable {
    private final Partitioner byKey;

    ByKeyOfPair(Partitioner byKey) {
      this.byKey = byKey;
    }

    @Override
    public int numPartitions() {
      return byKey.numPartitions();
    }

    @Override
    public int getPartition(@Nullable Object record) {
      return byKey.getPartition(record instanceof Tuple2<?, ?> pair ? pair._1() : record);
    }
  }

  /** Needs no shuffle, and keeps the partitioner, if equal records already lie together. */
  public static <T> Node<T> distinct(Node<T> records, int partitions) {
    Partitioner placed = records.partitioner();
    if (placed == null || placed.numPartitions() != partitions) {
      return Keyed.distinct(records, partitions);
    }
    Node<Tuple2<T, Integer>> keyed =
        new StatefulNode<>(
            records, true, (partition, count) -> Step.map(record -> new Tuple2<>(record, 0)));
    return new StatefulNode<>(
        Keyed.reduceByKey(keyed, placed, Integer::sum),
        true,
        (partition, count) -> Step.map(Tuple2::_1));
  }
}
