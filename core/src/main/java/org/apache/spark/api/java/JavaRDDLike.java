package org.apache.spark.api.java;

import static io.spindle.closure.Closures.checked;

import io.spindle.application.Application;
import io.spindle.error.Unchecked;
import io.spindle.hadoop.output.HadoopOutputs;
import io.spindle.lineage.Node;
import io.spindle.lineage.StepNode;
import io.spindle.operator.action.Actions;
import io.spindle.operator.narrow.CartesianNode;
import io.spindle.operator.narrow.Partitions;
import io.spindle.operator.narrow.Pipe;
import io.spindle.operator.narrow.ZippedNode;
import io.spindle.operator.numeric.DistinctCounts;
import io.spindle.operator.numeric.Estimates;
import io.spindle.operator.sample.Samples;
import io.spindle.operator.wide.Partitioners;
import io.spindle.pipeline.Step;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.spark.Partition;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.DoubleFlatMapFunction;
import org.apache.spark.api.java.function.DoubleFunction;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.FlatMapFunction2;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import org.apache.spark.api.java.function.PairFunction;
import org.apache.spark.api.java.function.VoidFunction;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** What RDDs of records, pairs and doubles have in common. */
public interface JavaRDDLike<T, This extends JavaRDDLike<T, This>> extends Serializable {
  This wrapRDD(RDD<T> rdd);

  ClassTag<T> classTag();

  RDD<T> rdd();

  private Node<T> node() {
    return rdd().node();
  }

  private Actions<T> actions() {
    return rdd().actions();
  }

  private Application application() {
    return context().application();
  }

  private <R> Node<R> step(Step<T, R> step) {
    return new StepNode<>(node(), step);
  }

  private <R> JavaRDD<R> records(Node<R> node) {
    return JavaRDD.of(context(), node);
  }

  private <K, V> JavaPairRDD<K, V> pairs(Node<Tuple2<K, V>> node) {
    return JavaPairRDD.of(context(), node);
  }

  default List<Partition> partitions() {
    return Arrays.asList(rdd().partitions());
  }

  default int getNumPartitions() {
    return rdd().getNumPartitions();
  }

  default Optional<Partitioner> partitioner() {
    return Optional.ofNullable(node().partitioner());
  }

  default SparkContext context() {
    return rdd().context();
  }

  default int id() {
    return rdd().id();
  }

  default @Nullable String name() {
    return rdd().name();
  }

  default StorageLevel getStorageLevel() {
    return rdd().getStorageLevel();
  }

  default String toDebugString() {
    return rdd().toDebugString();
  }

  default void checkpoint() {
    rdd().checkpoint();
  }

  default boolean isCheckpointed() {
    return rdd().isCheckpointed();
  }

  default Optional<String> getCheckpointFile() {
    return Optional.ofNullable(application().checkpoints().fileOf(node()));
  }

  /** On the driver, runs a job for the one partition; {@code task} is not used. */
  default Iterator<T> iterator(Partition partition, @Nullable TaskContext task) {
    return actions().collect(partition.index()).get(0).iterator();
  }

  default <R> JavaRDD<R> map(Function<T, R> f) {
    return records(step(Step.map(checked(f))));
  }

  default <K2, V2> JavaPairRDD<K2, V2> mapToPair(PairFunction<T, K2, V2> f) {
    return pairs(step(Step.mapToPair(checked(f))));
  }

  default <U> JavaRDD<U> flatMap(FlatMapFunction<T, U> f) {
    return records(step(Step.flatMap(checked(f))));
  }

  default <K2, V2> JavaPairRDD<K2, V2> flatMapToPair(PairFlatMapFunction<T, K2, V2> f) {
    return pairs(step(Step.flatMapToPair(checked(f))));
  }

  default <U> JavaPairRDD<U, T> keyBy(Function<T, U> f) {
    return pairs(step(Step.keyBy(checked(f))));
  }

  default <U> JavaRDD<U> mapPartitions(FlatMapFunction<Iterator<T>, U> f) {
    return mapPartitions(f, false);
  }

  default <U> JavaRDD<U> mapPartitions(
      FlatMapFunction<Iterator<T>, U> f, boolean preservesPartitioning) {
    return records(Partitions.map(node(), checked(f), preservesPartitioning));
  }

  default <K2, V2> JavaPairRDD<K2, V2> mapPartitionsToPair(
      PairFlatMapFunction<Iterator<T>, K2, V2> f) {
    return mapPartitionsToPair(f, false);
  }

  default <K2, V2> JavaPairRDD<K2, V2> mapPartitionsToPair(
      PairFlatMapFunction<Iterator<T>, K2, V2> f, boolean preservesPartitioning) {
    return pairs(Partitions.mapToPairs(node(), checked(f), preservesPartitioning));
  }

  default <R> JavaRDD<R> mapPartitionsWithIndex(
      Function2<Integer, Iterator<T>, Iterator<R>> f, boolean preservesPartitioning) {
    return records(Partitions.mapWithIndex(node(), checked(f), preservesPartitioning));
  }

  default JavaRDD<List<T>> glom() {
    return records(Partitions.glom(node()));
  }

  default <U> JavaPairRDD<T, U> cartesian(JavaRDDLike<U, ?> other) {
    return pairs(new CartesianNode<>(node(), other.rdd().nodeIn(context())));
  }

  default <U> JavaPairRDD<U, Iterable<T>> groupBy(Function<T, U> f) {
    return keyBy(f).groupByKey(Partitioners.defaultFor(List.of(node()), application().settings()));
  }

  default <U> JavaPairRDD<U, Iterable<T>> groupBy(Function<T, U> f, int partitions) {
    return keyBy(f).groupByKey(partitions);
  }

  default <U> JavaPairRDD<T, U> zip(JavaRDDLike<U, ?> other) {
    return pairs(ZippedNode.pairing(node(), other.rdd().nodeIn(context())));
  }

  default <U, V> JavaRDD<V> zipPartitions(
      JavaRDDLike<U, ?> other, FlatMapFunction2<Iterator<T>, Iterator<U>, V> f) {
    return records(new ZippedNode<>(node(), other.rdd().nodeIn(context()), false, checked(f)));
  }

  default JavaPairRDD<T, Long> zipWithUniqueId() {
    return pairs(Partitions.zipWithUniqueId(node()));
  }

  default JavaPairRDD<T, Long> zipWithIndex() {
    return pairs(actions().zipWithIndex());
  }

  default void foreach(VoidFunction<T> f) {
    actions().forEach(checked(f));
  }

  default void foreachPartition(VoidFunction<Iterator<T>> f) {
    actions().forEachPartition(checked(f));
  }

  default List<T> collect() {
    return actions().collect();
  }

  default List<T>[] collectPartitions(int[] partitions) {
    return Unchecked.cast(actions().collect(partitions).toArray(List<?>[]::new));
  }

  default Iterator<T> toLocalIterator() {
    return actions().localIterator();
  }

  default long count() {
    return actions().count();
  }

  default Map<T, Long> countByValue() {
    return actions().countByValue();
  }

  default List<T> take(int limit) {
    return actions().take(limit);
  }

  default T first() {
    return actions().first();
  }

  default boolean isEmpty() {
    return actions().isEmpty();
  }

  default T reduce(Function2<T, T, T> f) {
    return actions().reduce(checked(f));
  }

  default T fold(T zero, Function2<T, T, T> f) {
    return aggregate(zero, f, f);
  }

  default <U> U aggregate(U zero, Function2<U, T, U> add, Function2<U, U, U> merge) {
    return actions().aggregate(checked(zero), checked(add), merge);
  }

  default T treeReduce(Function2<T, T, T> f) {
    return treeReduce(f, 2);
  }

  default T treeReduce(Function2<T, T, T> f, int depth) {
    return actions().treeReduce(checked(f), depth);
  }

  default <U> U treeAggregate(U zero, Function2<U, T, U> add, Function2<U, U, U> merge) {
    return treeAggregate(zero, add, merge, 2);
  }

  default <U> U treeAggregate(U zero, Function2<U, T, U> add, Function2<U, U, U> merge, int depth) {
    return treeAggregate(zero, add, merge, depth, false);
  }

  default <U> U treeAggregate(
      U zero,
      Function2<U, T, U> add,
      Function2<U, U, U> merge,
      int depth,
      boolean finalAggregateOnExecutor) {
    return actions()
        .treeAggregate(
            checked(zero), checked(add), checked(merge), depth, finalAggregateOnExecutor);
  }

  default List<T> top(int limit) {
    return actions().least(limit, Collections.reverseOrder());
  }

  default List<T> top(int limit, Comparator<T> order) {
    return actions().least(limit, Collections.reverseOrder(checked(order)));
  }

  default List<T> takeOrdered(int limit) {
    return actions().least(limit, Unchecked.cast(Comparator.naturalOrder()));
  }

  default List<T> takeOrdered(int limit, Comparator<T> order) {
    return actions().least(limit, checked(order));
  }

  default T max(Comparator<T> order) {
    return actions().max(checked(order));
  }

  default T min(Comparator<T> order) {
    return actions().min(checked(order));
  }

  default JavaFutureAction<Long> countAsync() {
    return application().jobs().async(this::count);
  }

  default JavaFutureAction<List<T>> collectAsync() {
    return application().jobs().async(this::collect);
  }

  default JavaFutureAction<List<T>> takeAsync(int limit) {
    return application().jobs().async(() -> take(limit));
  }

  default JavaFutureAction<Void> foreachAsync(VoidFunction<T> f) {
    VoidFunction<T> function = checked(f);
    return application().jobs().async(Executors.callable(() -> actions().forEach(function), null));
  }

  default JavaFutureAction<Void> foreachPartitionAsync(VoidFunction<Iterator<T>> f) {
    VoidFunction<Iterator<T>> function = checked(f);
    return application()
        .jobs()
        .async(Executors.callable(() -> actions().forEachPartition(function), null));
  }

  default void saveAsTextFile(String path) {
    rdd().saveAsTextFile(path);
  }

  default void saveAsTextFile(String path, Class<? extends CompressionCodec> codec) {
    rdd().saveAsTextFile(path, codec);
  }

  default void saveAsObjectFile(String path) {
    new HadoopOutputs(application().hadoop(), application().jobs()).objects(node(), path);
  }

  private JavaDoubleRDD doubles(Node<Double> node) {
    return JavaDoubleRDD.of(context(), node);
  }

  /** Spark declares the unused type parameter, and programs may give it. */
  @SuppressWarnings("UnusedTypeParameter")
  default <R> JavaDoubleRDD mapToDouble(DoubleFunction<T> f) {
    return doubles(step(Step.mapToDouble(checked(f))));
  }

  default JavaDoubleRDD flatMapToDouble(DoubleFlatMapFunction<T> f) {
    return doubles(step(Step.flatMapToDouble(checked(f))));
  }

  default JavaDoubleRDD mapPartitionsToDouble(DoubleFlatMapFunction<Iterator<T>> f) {
    return mapPartitionsToDouble(f, false);
  }

  default JavaDoubleRDD mapPartitionsToDouble(
      DoubleFlatMapFunction<Iterator<T>> f, boolean preservesPartitioning) {
    return doubles(Partitions.mapToDoubles(node(), checked(f), preservesPartitioning));
  }

  /** The command is cut at white space; no shell reads it. */
  default JavaRDD<String> pipe(String command) {
    return pipe(Arrays.stream(command.split("\\s+")).filter(word -> !word.isEmpty()).toList());
  }

  default JavaRDD<String> pipe(List<String> command) {
    return pipe(command, Map.of());
  }

  default JavaRDD<String> pipe(List<String> command, Map<String, String> environment) {
    return pipe(command, environment, false, 0);
  }

  default JavaRDD<String> pipe(
      List<String> command,
      Map<String, String> environment,
      boolean separateWorkingDir,
      int bufferSize) {
    return pipe(command, environment, separateWorkingDir, bufferSize, "UTF-8");
  }

  /** {@code bufferSize} is not used. */
  default JavaRDD<String> pipe(
      List<String> command,
      Map<String, String> environment,
      boolean separateWorkingDir,
      int bufferSize,
      String encoding) {
    return records(
        Pipe.of(
            node(),
            command,
            environment,
            separateWorkingDir,
            java.nio.charset.Charset.forName(encoding)));
  }

  default List<T> takeSample(boolean withReplacement, int size) {
    return takeSample(withReplacement, size, AbstractJavaRDDLike.randomSeed());
  }

  default List<T> takeSample(boolean withReplacement, int size, long seed) {
    return Samples.take(node(), application(), withReplacement, size, seed);
  }

  default PartialResult<BoundedDouble> countApprox(long timeout) {
    return countApprox(timeout, Estimates.USUAL_CONFIDENCE);
  }

  default PartialResult<BoundedDouble> countApprox(long timeout, double confidence) {
    return new Estimates(application().jobs(), timeout, confidence).count(node());
  }

  default PartialResult<Map<T, BoundedDouble>> countByValueApprox(long timeout) {
    return countByValueApprox(timeout, Estimates.USUAL_CONFIDENCE);
  }

  default PartialResult<Map<T, BoundedDouble>> countByValueApprox(long timeout, double confidence) {
    return new Estimates(application().jobs(), timeout, confidence).countByValue(node());
  }

  default long countApproxDistinct(double relativeError) {
    return DistinctCounts.of(node(), application().jobs(), relativeError);
  }
}
