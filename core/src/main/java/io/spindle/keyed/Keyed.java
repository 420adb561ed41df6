package io.spindle.keyed;

import io.spindle.keyed.GroupedNode.Shape;
import io.spindle.lineage.JobRunner;
import io.spindle.lineage.Node;
import io.spindle.lineage.StepNode;
import io.spindle.pipeline.Step;
import io.spindle.sort.KeyOrder;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.RangePartitioner;
import org.apache.spark.api.java.Optional;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Builds the keyed operators. An input whose partitioner equals the one asked for is read in place,
 * except by the sorts.
 */
public final class Keyed {
  private Keyed() {}

  public static <K, V> Node<Tuple2<K, V>> partitionBy(
      Node<Tuple2<K, V>> pairs, Partitioner partitioner) {
    return partitioner.equals(pairs.partitioner())
        ? pairs
        : new PlacedNode<>(pairs, partitioner, null);
  }

  public static <K, V> Node<Tuple2<K, V>> reduceByKey(
      Node<Tuple2<K, V>> pairs, Partitioner partitioner, Function2<V, V, V> reduce) {
    return new CombinedNode<>(pairs, partitioner, Combiner.reducing(reduce), true);
  }

  public static <K, V, C> Node<Tuple2<K, C>> combineByKey(
      Node<Tuple2<K, V>> pairs,
      Partitioner partitioner,
      Function<V, C> create,
      Function2<C, V, C> merge,
      Function2<C, C, C> mergeCombined,
      boolean mapSideCombine) {
    return new CombinedNode<>(
        pairs, partitioner, Combiner.of(create, merge, mergeCombined), mapSideCombine);
  }

  public static <K, V, C> Node<Tuple2<K, C>> aggregateByKey(
      Node<Tuple2<K, V>> pairs,
      Partitioner partitioner,
      C zero,
      Function2<C, V, C> merge,
      Function2<C, C, C> mergeCombined) {
    return new CombinedNode<>(
        pairs, partitioner, Combiner.fromZero(zero, merge, mergeCombined), true);
  }

  public static <T> Node<T> distinct(Node<T> records, int partitions) {
    // The value is a number because those are the values that tables batch.
    Node<Tuple2<T, Integer>> keyed =
        new StepNode<>(records, Step.mapToPair(record -> new Tuple2<>(record, 0)));
    return new StepNode<>(
        reduceByKey(keyed, new HashPartitioner(partitions), (first, second) -> first),
        Step.map(Tuple2::_1));
  }

  public static <K, V> Node<Tuple2<K, Iterable<V>>> groupByKey(
      Node<Tuple2<K, V>> pairs, Partitioner partitioner) {
    return new GroupedNode<>(List.of(pairs), partitioner, Shape.GROUP);
  }

  /** For each key, a Collection of values from each of {@code sides}. */
  public static <K> Node<Tuple2<K, List<Iterable<?>>>> cogroup(
      List<Node<? extends Tuple2<K, ?>>> sides, Partitioner partitioner) {
    return new GroupedNode<>(sides, partitioner, Shape.COGROUP);
  }

  public static <K, V, W> Node<Tuple2<K, Tuple2<V, W>>> join(
      Node<Tuple2<K, V>> left, Node<Tuple2<K, W>> right, Partitioner partitioner) {
    return new GroupedNode<>(List.of(left, right), partitioner, Shape.INNER_JOIN);
  }

  public static <K, V, W> Node<Tuple2<K, Tuple2<V, Optional<W>>>> leftOuterJoin(
      Node<Tuple2<K, V>> left, Node<Tuple2<K, W>> right, Partitioner partitioner) {
    return new GroupedNode<>(List.of(left, right), partitioner, Shape.LEFT_JOIN);
  }

  public static <K, V, W> Node<Tuple2<K, Tuple2<Optional<V>, W>>> rightOuterJoin(
      Node<Tuple2<K, V>> left, Node<Tuple2<K, W>> right, Partitioner partitioner) {
    return new GroupedNode<>(List.of(left, right), partitioner, Shape.RIGHT_JOIN);
  }

  public static <K, V, W> Node<Tuple2<K, Tuple2<Optional<V>, Optional<W>>>> fullOuterJoin(
      Node<Tuple2<K, V>> left, Node<Tuple2<K, W>> right, Partitioner partitioner) {
    return new GroupedNode<>(List.of(left, right), partitioner, Shape.FULL_JOIN);
  }

  public static <K, V, W> Node<Tuple2<K, V>> subtractByKey(
      Node<Tuple2<K, V>> pairs, Node<Tuple2<K, W>> unwanted, Partitioner partitioner) {
    return new GroupedNode<>(List.of(pairs, unwanted), partitioner, Shape.SUBTRACTION);
  }

  /**
   * @param comparator null for the natural order
   */
  public static <K, V> Node<Tuple2<K, V>> sortWithinPartitions(
      Node<Tuple2<K, V>> pairs, Partitioner partitioner, @Nullable Comparator<K> comparator) {
    return new PlacedNode<>(pairs, partitioner, new KeyOrder<>(comparator, true));
  }

  /**
   * Runs a job at once, to sample the keys.
   *
   * @param comparator null for the natural order
   */
  public static <K, V> Node<Tuple2<K, V>> sortByKey(
      Node<Tuple2<K, V>> pairs,
      @Nullable Comparator<K> comparator,
      boolean ascending,
      int partitions,
      JobRunner jobs) {
    KeyOrder<K> order = new KeyOrder<>(comparator, ascending);
    return new PlacedNode<>(
        pairs,
        new RangePartitioner<K, V>(RangeBounds.sample(pairs, order, partitions, jobs)),
        order);
  }

  public static <T> Node<T> repartition(Node<T> records, int partitions) {
    return new RepartitionedNode<>(records, partitions);
  }
}
