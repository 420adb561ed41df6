package io.spindle.operator.action;

import io.spindle.application.Application;
import io.spindle.application.Jobs;
import io.spindle.backend.Reveals;
import io.spindle.conf.Setting;
import io.spindle.error.Unchecked;
import io.spindle.keyed.Keyed;
import io.spindle.lineage.Node;
import io.spindle.lineage.StepNode;
import io.spindle.operator.narrow.Concatenation;
import io.spindle.operator.narrow.Partitions;
import io.spindle.operator.narrow.PushingNode;
import io.spindle.operator.narrow.StatefulNode;
import io.spindle.operator.wide.Pairs;
import io.spindle.pipeline.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.api.java.function.VoidFunction;
import scala.Tuple2;

/** The actions that work on records of any type. Each waits for its jobs. */
public final class Actions<T> {
  static final Setting<Integer> TAKE_FIRST =
      Setting.integer("spark.rdd.limit.initialNumPartitions")
          .doc("The partitions that take reads in its first job.")
          .check(count -> count > 0, "it must be positive")
          .defaultValue("1");
  static final Setting<Integer> TAKE_GROWTH =
      Setting.integer("spark.rdd.limit.scaleUpFactor")
          .doc("Each later job of take reads up to this many times the partitions read so far.")
          .check(factor -> factor > 1, "it must be at least 2")
          .defaultValue("4");

  private final Node<T> node;
  private final Application application;
  private final Jobs jobs;

  public Actions(Node<T> node, Application application) {
    this.node = node;
    this.application = application;
    this.jobs = application.jobs();
  }

  public List<T> collect() {
    return jobs.runAll(node, new Tasks.Collect<>());
  }

  public List<List<T>> collect(int... partitions) {
    return jobs.run(node, partitions, new Tasks.Collect<>());
  }

  /** Runs a job for each partition as it is reached, so the driver holds one at a time. */
  public Iterator<T> localIterator() {
    return new Concatenation<>(
        node.partitionCount(),
        partition -> jobs.revealing(Reveals.WHOLE, () -> collect(partition)).get(0).iterator());
  }

  public long count() {
    Node<?> counted = StepNode.cheapestToCount(node);
    Reveals reveals =
        counted.storageLevel() != null || counted.onlyMovesRecords() ? Reveals.SIZE : Reveals.WHOLE;
    long total = 0;
    for (long size : jobs.revealing(reveals, () -> jobs.runAll(node, new Tasks.Count<T>()))) {
      total += size;
    }
    return total;
  }

  /** As in Spark, it counts the partitions at once, and runs no maps for that. */
  public Node<Tuple2<T, Long>> zipWithIndex() {
    if (node.partitionCount() <= 1) {
      return Partitions.zipWithUniqueId(node);
    }
    Node<Tuple2<Integer, long[]>> ranges = IndexedNode.rangesOf(StepNode.cheapestToCount(node));
    jobs.revealing(Reveals.NOTHING, () -> jobs.run(ranges, new int[] {0}, new Tasks.Count<>()));
    return new IndexedNode<>(node, ranges);
  }

  /**
   * Reads a few partitions, then as many more as their yield suggests, with half again to spare.
   */
  public List<T> take(int limit) {
    List<T> taken = new ArrayList<>();
    int read = 0;
    while (taken.size() < limit && read < node.partitionCount()) {
      int missing = limit - taken.size();
      long more =
          read == 0
              ? application.settings().get(TAKE_FIRST)
              : (long) read * application.settings().get(TAKE_GROWTH);
      if (!taken.isEmpty()) {
        more = Math.min(more, (long) Math.ceil(1.5 * missing * read / taken.size()));
      }
      int end = (int) Math.min(read + more, node.partitionCount());
      for (List<T> part :
          jobs.run(node, IntStream.range(read, end).toArray(), new Tasks.Take<T>(missing))) {
        taken.addAll(part.subList(0, Math.min(part.size(), limit - taken.size())));
      }
      read = end;
    }
    return taken;
  }

  public T first() {
    return nonEmpty(take(1)).get(0);
  }

  /** Sends back no record, so records need not be serializable. */
  public boolean isEmpty() {
    return new Actions<>(new StepNode<>(node, Step.map(record -> true)), application)
        .take(1)
        .isEmpty();
  }

  private static <T> List<T> nonEmpty(List<T> records) {
    if (records.isEmpty()) {
      throw new UnsupportedOperationException("empty collection");
    }
    return records;
  }

  public T reduce(Function2<T, T, T> reduce) {
    List<T> partials = nonEmpty(jobs.runAll(node, new Tasks.Reduce<>(reduce)));
    return merge(partials.get(0), partials.subList(1, partials.size()), reduce);
  }

  /** Starts from {@code zero} in each partition, and once more on the driver. */
  public <U> U aggregate(U zero, Function2<U, T, U> add, Function2<U, U, U> merge) {
    List<U> partials = jobs.runAll(node, new Tasks.Fold<>(zero, add));
    return merge(jobs.copy(zero), partials, merge);
  }

  static <U> U merge(U start, List<U> partials, Function2<U, U, U> merge) {
    U merged = start;
    try {
      for (U partial : partials) {
        merged = merge.call(merged, partial);
      }
    } catch (Exception e) {
      throw Unchecked.rethrow(e);
    }
    return merged;
  }

  public T treeReduce(Function2<T, T, T> reduce, int depth) {
    Node<T> partials = new PushingNode<>(node, new Tasks.Reduce<>(reduce));
    return new Actions<>(
            climb(
                partials,
                depth,
                false,
                (pairs, partitioner) -> Keyed.reduceByKey(pairs, partitioner, reduce)),
            application)
        .reduce(reduce);
  }

  /**
   * @param finishOnExecutor whether the driver should get one partial result rather than several
   */
  public <U> U treeAggregate(
      U zero,
      Function2<U, T, U> add,
      Function2<U, U, U> merge,
      int depth,
      boolean finishOnExecutor) {
    Node<U> partials = new PushingNode<>(node, new Tasks.Fold<>(zero, add));
    Node<U> top =
        climb(
            partials,
            depth,
            finishOnExecutor,
            (pairs, partitioner) -> Keyed.aggregateByKey(pairs, partitioner, zero, merge, merge));
    return new Actions<>(top, application).aggregate(zero, merge, merge);
  }

  /** Adds levels of merging for as long as one saves the driver more than it costs. */
  private static <U> Node<U> climb(
      Node<U> leaves,
      int depth,
      boolean toOne,
      BiFunction<Node<Tuple2<Integer, U>>, Partitioner, Node<Tuple2<Integer, U>>> mergeByKey) {
    if (depth < 1) {
      throw new IllegalArgumentException(
          "The depth of the tree must be at least 1, but is " + depth + ".");
    }
    Node<U> level = leaves;
    int width = leaves.partitionCount();
    int fanIn = Math.max(2, (int) Math.ceil(Math.pow(width, 1.0 / depth)));
    while (true) {
      boolean tooWide = width > fanIn + Math.ceil((double) width / fanIn);
      if (!tooWide && !(toOne && width > 1)) {
        return level;
      }
      int parents = tooWide ? width / fanIn : 1;
      Node<Tuple2<Integer, U>> keyed =
          new StatefulNode<>(
              level, false, (partition, count) -> Step.keyBy(partial -> partition % parents));
      level = Pairs.values(mergeByKey.apply(keyed, new HashPartitioner(parents)));
      width = parents;
    }
  }

  /** The first {@code limit} records in {@code order}. */
  public List<T> least(int limit, Comparator<T> order) {
    if (limit < 0) {
      throw new IllegalArgumentException(
          "The number of records cannot be negative, but is " + limit + ".");
    }
    if (limit == 0) {
      return new ArrayList<>();
    }
    List<T> candidates = jobs.runAll(node, new Tasks.Least<>(order, limit));
    candidates.sort(order);
    return new ArrayList<>(candidates.subList(0, Math.min(limit, candidates.size())));
  }

  /** Of equal records, the first. */
  public T min(Comparator<T> order) {
    return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b);
  }

  /** Of equal records, the first. */
  public T max(Comparator<T> order) {
    return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b);
  }

  public Map<T, Long> countByValue() {
    Node<Tuple2<T, Long>> ones = Pairs.ones(node);
    return new PairActions<>(ones, application).reduceToMap(Long::sum);
  }

  public void forEach(VoidFunction<T> function) {
    jobs.runAll(node, new Tasks.ForEach<>(function));
  }

  public void forEachPartition(VoidFunction<Iterator<T>> function) {
    jobs.runAll(node, new Tasks.ForEachPartition<>(function));
  }
}
