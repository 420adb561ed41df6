package org.apache.spark.api.java;

import static io.spindle.closure.Closures.checked;

import io.spindle.application.ScalaValues;
import io.spindle.hadoop.output.HadoopOutputs;
import io.spindle.keyed.Keyed;
import io.spindle.lineage.Node;
import io.spindle.lineage.StepNode;
import io.spindle.operator.action.PairActions;
import io.spindle.operator.numeric.DistinctCounts;
import io.spindle.operator.sample.KeySamples;
import io.spindle.operator.wide.Pairs;
import io.spindle.operator.wide.Partitioners;
import io.spindle.pipeline.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.rdd.RDD;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.reflect.ClassTag;

/** An RDD of keys with values. */
public class JavaPairRDD<K, V> extends AbstractJavaRDDLike<Tuple2<K, V>, JavaPairRDD<K, V>> {
  private final RDD<Tuple2<K, V>> rdd;

  public JavaPairRDD(
      RDD<Tuple2<K, V>> rdd, @Nullable ClassTag<K> keyTag, @Nullable ClassTag<V> valueTag) {
    this.rdd = rdd;
  }

  static <K, V> JavaPairRDD<K, V> of(SparkContext context, Node<Tuple2<K, V>> node) {
    return new JavaPairRDD<>(context.rddOf(node), null, null);
  }

  public static <K, V> JavaPairRDD<K, V> fromJavaRDD(JavaRDD<Tuple2<K, V>> rdd) {
    return new JavaPairRDD<>(rdd.rdd(), null, null);
  }

  public static <K, V> JavaPairRDD<K, V> fromRDD(
      RDD<Tuple2<K, V>> rdd, ClassTag<K> keyTag, ClassTag<V> valueTag) {
    return new JavaPairRDD<>(rdd, keyTag, valueTag);
  }

  public static <K, V> RDD<Tuple2<K, V>> toRDD(JavaPairRDD<K, V> rdd) {
    return rdd.rdd();
  }

  @Override
  public RDD<Tuple2<K, V>> rdd() {
    return rdd;
  }

  @Override
  public JavaPairRDD<K, V> wrapRDD(RDD<Tuple2<K, V>> other) {
    return new JavaPairRDD<>(other, null, null);
  }

  public ClassTag<K> kClassTag() {
    return ScalaValues.anyClassTag();
  }

  public ClassTag<V> vClassTag() {
    return ScalaValues.anyClassTag();
  }

  private <U> JavaPairRDD<K, U> pairs(Node<Tuple2<K, U>> node) {
    return of(context(), node);
  }

  private PairActions<K, V> pairActions() {
    return new PairActions<>(node(), application());
  }

  private HadoopOutputs outputs() {
    return new HadoopOutputs(application().hadoop(), application().jobs());
  }

  private Partitioner defaultPartitioner(JavaPairRDD<?, ?>... others) {
    List<Node<?>> inputs = new ArrayList<>(List.of(node()));
    for (JavaPairRDD<?, ?> other : others) {
      inputs.add(other.node());
    }
    return Partitioners.defaultFor(inputs, application().settings());
  }

  public JavaPairRDD<K, V> cache() {
    return persist(StorageLevel.MEMORY_ONLY());
  }

  public JavaPairRDD<K, V> persist(StorageLevel level) {
    return wrapRDD(rdd.persist(level));
  }

  public JavaPairRDD<K, V> unpersist() {
    return unpersist(false);
  }

  public JavaPairRDD<K, V> unpersist(boolean blocking) {
    return wrapRDD(rdd.unpersist(blocking));
  }

  public JavaPairRDD<K, V> setName(String name) {
    rdd.setName(name);
    return this;
  }

  public JavaPairRDD<K, V> distinct() {
    return wrapRDD(rdd.distinct());
  }

  public JavaPairRDD<K, V> distinct(int partitions) {
    return wrap(Pairs.distinct(node(), partitions));
  }

  public JavaPairRDD<K, V> filter(Function<Tuple2<K, V>, Boolean> predicate) {
    return filtered(predicate);
  }

  public JavaPairRDD<K, V> coalesce(int partitions) {
    return coalesced(partitions, false);
  }

  public JavaPairRDD<K, V> coalesce(int partitions, boolean shuffle) {
    return coalesced(partitions, shuffle);
  }

  public JavaPairRDD<K, V> repartition(int partitions) {
    return coalesced(partitions, true);
  }

  public JavaPairRDD<K, V> union(JavaPairRDD<K, V> other) {
    return wrapRDD(rdd.union(other.rdd()));
  }

  public JavaPairRDD<K, V> intersection(JavaPairRDD<K, V> other) {
    return intersected(other);
  }

  public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other) {
    return subtracted(other, Partitioners.matching(node()));
  }

  public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other, int partitions) {
    return subtracted(other, new HashPartitioner(partitions));
  }

  public JavaPairRDD<K, V> subtract(JavaPairRDD<K, V> other, Partitioner partitioner) {
    return subtracted(other, partitioner);
  }

  @Override
  public Tuple2<K, V> first() {
    return rdd.first();
  }

  public JavaRDD<K> keys() {
    return JavaRDD.of(context(), Pairs.keys(node()));
  }

  public JavaRDD<V> values() {
    return JavaRDD.of(context(), Pairs.values(node()));
  }

  public <U> JavaPairRDD<K, U> mapValues(Function<V, U> f) {
    return pairs(new StepNode<>(node(), Step.mapValues(checked(f))));
  }

  public <U> JavaPairRDD<K, U> flatMapValues(FlatMapFunction<V, U> f) {
    return pairs(new StepNode<>(node(), Step.flatMapValues(checked(f))));
  }

  public JavaPairRDD<K, V> partitionBy(Partitioner partitioner) {
    return pairs(Keyed.partitionBy(node(), partitioner));
  }

  public JavaPairRDD<K, V> reduceByKey(Function2<V, V, V> f) {
    return reduceByKey(defaultPartitioner(), f);
  }

  public JavaPairRDD<K, V> reduceByKey(Function2<V, V, V> f, int partitions) {
    return reduceByKey(new HashPartitioner(partitions), f);
  }

  public JavaPairRDD<K, V> reduceByKey(Partitioner partitioner, Function2<V, V, V> f) {
    return pairs(Keyed.reduceByKey(node(), partitioner, checked(f)));
  }

  public JavaPairRDD<K, V> foldByKey(V zero, Function2<V, V, V> f) {
    return aggregateByKey(zero, f, f);
  }

  public JavaPairRDD<K, V> foldByKey(V zero, int partitions, Function2<V, V, V> f) {
    return aggregateByKey(zero, partitions, f, f);
  }

  public JavaPairRDD<K, V> foldByKey(V zero, Partitioner partitioner, Function2<V, V, V> f) {
    return aggregateByKey(zero, partitioner, f, f);
  }

  public <U> JavaPairRDD<K, U> aggregateByKey(
      U zero, Function2<U, V, U> add, Function2<U, U, U> merge) {
    return aggregateByKey(zero, defaultPartitioner(), add, merge);
  }

  public <U> JavaPairRDD<K, U> aggregateByKey(
      U zero, int partitions, Function2<U, V, U> add, Function2<U, U, U> merge) {
    return aggregateByKey(zero, new HashPartitioner(partitions), add, merge);
  }

  public <U> JavaPairRDD<K, U> aggregateByKey(
      U zero, Partitioner partitioner, Function2<U, V, U> add, Function2<U, U, U> merge) {
    U zeroNow = application().jobs().copy(zero);
    return pairs(Keyed.aggregateByKey(node(), partitioner, zeroNow, checked(add), checked(merge)));
  }

  /** {@code serializer} is not used: every shuffle has the application's codecs. */
  public <C> JavaPairRDD<K, C> combineByKey(
      Function<V, C> create,
      Function2<C, V, C> add,
      Function2<C, C, C> merge,
      Partitioner partitioner,
      boolean mapSideCombine,
      @Nullable Serializer serializer) {
    return pairs(
        Keyed.combineByKey(
            node(), partitioner, checked(create), checked(add), checked(merge), mapSideCombine));
  }

  public JavaPairRDD<K, Iterable<V>> groupByKey() {
    return groupByKey(defaultPartitioner());
  }

  public JavaPairRDD<K, Iterable<V>> groupByKey(int partitions) {
    return groupByKey(new HashPartitioner(partitions));
  }

  public JavaPairRDD<K, Iterable<V>> groupByKey(Partitioner partitioner) {
    return pairs(Keyed.groupByKey(node(), partitioner));
  }

  public <C> JavaPairRDD<K, C> combineByKey(
      Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge) {
    return combineByKey(create, add, merge, defaultPartitioner());
  }

  public <C> JavaPairRDD<K, C> combineByKey(
      Function<V, C> create, Function2<C, V, C> add, Function2<C, C, C> merge, int partitions) {
    return combineByKey(create, add, merge, new HashPartitioner(partitions));
  }

  public <C> JavaPairRDD<K, C> combineByKey(
      Function<V, C> create,
      Function2<C, V, C> add,
      Function2<C, C, C> merge,
      Partitioner partitioner) {
    return combineByKey(create, add, merge, partitioner, true, null);
  }

  public <W> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other) {
    return join(other, defaultPartitioner(other));
  }

  public <W> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other, int partitions) {
    return join(other, new HashPartitioner(partitions));
  }

  public <W> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(Keyed.join(node(), nodeOf(other), partitioner));
  }

  public <W> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(JavaPairRDD<K, W> other) {
    return leftOuterJoin(other, defaultPartitioner(other));
  }

  public <W> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(
      JavaPairRDD<K, W> other, int partitions) {
    return leftOuterJoin(other, new HashPartitioner(partitions));
  }

  public <W> JavaPairRDD<K, Tuple2<V, Optional<W>>> leftOuterJoin(
      JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(Keyed.leftOuterJoin(node(), nodeOf(other), partitioner));
  }

  public <W> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(JavaPairRDD<K, W> other) {
    return rightOuterJoin(other, defaultPartitioner(other));
  }

  public <W> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(
      JavaPairRDD<K, W> other, int partitions) {
    return rightOuterJoin(other, new HashPartitioner(partitions));
  }

  public <W> JavaPairRDD<K, Tuple2<Optional<V>, W>> rightOuterJoin(
      JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(Keyed.rightOuterJoin(node(), nodeOf(other), partitioner));
  }

  public <W> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
      JavaPairRDD<K, W> other) {
    return fullOuterJoin(other, defaultPartitioner(other));
  }

  public <W> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
      JavaPairRDD<K, W> other, int partitions) {
    return fullOuterJoin(other, new HashPartitioner(partitions));
  }

  public <W> JavaPairRDD<K, Tuple2<Optional<V>, Optional<W>>> fullOuterJoin(
      JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(Keyed.fullOuterJoin(node(), nodeOf(other), partitioner));
  }

  public <W> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W>>> cogroup(JavaPairRDD<K, W> other) {
    return cogroup(other, defaultPartitioner(other));
  }

  public <W> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W>>> cogroup(
      JavaPairRDD<K, W> other, int partitions) {
    return cogroup(other, new HashPartitioner(partitions));
  }

  public <W> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W>>> cogroup(
      JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(Pairs.cogroup(List.of(node(), nodeOf(other)), partitioner));
  }

  public <W> JavaPairRDD<K, Tuple2<Iterable<V>, Iterable<W>>> groupWith(JavaPairRDD<K, W> other) {
    return cogroup(other);
  }

  public <W1, W2> JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W1>, Iterable<W2>>> cogroup(
      JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2) {
    return cogroup(other1, other2, defaultPartitioner(other1, other2));
  }

  public <W1, W2> JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W1>, Iterable<W2>>> cogroup(
      JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2, int partitions) {
    return cogroup(other1, other2, new HashPartitioner(partitions));
  }

  public <W1, W2> JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W1>, Iterable<W2>>> cogroup(
      JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2, Partitioner partitioner) {
    return pairs(Pairs.cogroup(List.of(node(), nodeOf(other1), nodeOf(other2)), partitioner));
  }

  public <W1, W2> JavaPairRDD<K, Tuple3<Iterable<V>, Iterable<W1>, Iterable<W2>>> groupWith(
      JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2) {
    return cogroup(other1, other2);
  }

  public <W1, W2, W3>
      JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W1>, Iterable<W2>, Iterable<W3>>> cogroup(
          JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2, JavaPairRDD<K, W3> other3) {
    return cogroup(other1, other2, other3, defaultPartitioner(other1, other2, other3));
  }

  public <W1, W2, W3>
      JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W1>, Iterable<W2>, Iterable<W3>>> cogroup(
          JavaPairRDD<K, W1> other1,
          JavaPairRDD<K, W2> other2,
          JavaPairRDD<K, W3> other3,
          int partitions) {
    return cogroup(other1, other2, other3, new HashPartitioner(partitions));
  }

  public <W1, W2, W3>
      JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W1>, Iterable<W2>, Iterable<W3>>> cogroup(
          JavaPairRDD<K, W1> other1,
          JavaPairRDD<K, W2> other2,
          JavaPairRDD<K, W3> other3,
          Partitioner partitioner) {
    return pairs(
        Pairs.cogroup(
            List.of(node(), nodeOf(other1), nodeOf(other2), nodeOf(other3)), partitioner));
  }

  public <W1, W2, W3>
      JavaPairRDD<K, Tuple4<Iterable<V>, Iterable<W1>, Iterable<W2>, Iterable<W3>>> groupWith(
          JavaPairRDD<K, W1> other1, JavaPairRDD<K, W2> other2, JavaPairRDD<K, W3> other3) {
    return cogroup(other1, other2, other3);
  }

  public <W> JavaPairRDD<K, V> subtractByKey(JavaPairRDD<K, W> other) {
    return subtractByKey(other, Partitioners.matching(node()));
  }

  public <W> JavaPairRDD<K, V> subtractByKey(JavaPairRDD<K, W> other, int partitions) {
    return subtractByKey(other, new HashPartitioner(partitions));
  }

  public <W> JavaPairRDD<K, V> subtractByKey(JavaPairRDD<K, W> other, Partitioner partitioner) {
    return pairs(Keyed.subtractByKey(node(), nodeOf(other), partitioner));
  }

  public JavaPairRDD<K, V> repartitionAndSortWithinPartitions(Partitioner partitioner) {
    return pairs(Keyed.sortWithinPartitions(node(), partitioner, null));
  }

  public JavaPairRDD<K, V> repartitionAndSortWithinPartitions(
      Partitioner partitioner, Comparator<K> order) {
    return pairs(Keyed.sortWithinPartitions(node(), partitioner, unlessNatural(order)));
  }

  public JavaPairRDD<K, V> sortByKey() {
    return sortByKey(true);
  }

  public JavaPairRDD<K, V> sortByKey(boolean ascending) {
    return sortByKey(ascending, getNumPartitions());
  }

  public JavaPairRDD<K, V> sortByKey(boolean ascending, int partitions) {
    return pairs(Keyed.sortByKey(node(), null, ascending, partitions, application().jobs()));
  }

  public JavaPairRDD<K, V> sortByKey(Comparator<K> order) {
    return sortByKey(order, true);
  }

  public JavaPairRDD<K, V> sortByKey(Comparator<K> order, boolean ascending) {
    return sortByKey(order, ascending, getNumPartitions());
  }

  public JavaPairRDD<K, V> sortByKey(Comparator<K> order, boolean ascending, int partitions) {
    return pairs(
        Keyed.sortByKey(node(), unlessNatural(order), ascending, partitions, application().jobs()));
  }

  public JavaPairRDD<K, V> filterByRange(K lower, K upper) {
    return pairs(Pairs.filterByRange(node(), null, lower, upper));
  }

  public JavaPairRDD<K, V> filterByRange(Comparator<K> order, K lower, K upper) {
    return pairs(Pairs.filterByRange(node(), unlessNatural(order), lower, upper));
  }

  /** The engine takes null for natural order, which it sorts faster. */
  private @Nullable Comparator<K> unlessNatural(Comparator<K> order) {
    return order.equals(Comparator.naturalOrder()) ? null : checked(order);
  }

  public Map<K, V> collectAsMap() {
    return pairActions().collectAsMap();
  }

  public Map<K, V> reduceByKeyLocally(Function2<V, V, V> f) {
    return pairActions().reduceToMap(checked(f));
  }

  public Map<K, Long> countByKey() {
    return pairActions().countByKey();
  }

  public List<V> lookup(K key) {
    return pairActions().lookup(key);
  }

  public <F extends org.apache.hadoop.mapred.OutputFormat<?, ?>> void saveAsHadoopFile(
      String path, Class<?> key, Class<?> value, Class<F> format) {
    outputs().oldApiFile(node(), path, key, value, format, null, null);
  }

  public <F extends org.apache.hadoop.mapred.OutputFormat<?, ?>> void saveAsHadoopFile(
      String path, Class<?> key, Class<?> value, Class<F> format, JobConf conf) {
    outputs().oldApiFile(node(), path, key, value, format, conf, null);
  }

  public <F extends org.apache.hadoop.mapred.OutputFormat<?, ?>> void saveAsHadoopFile(
      String path,
      Class<?> key,
      Class<?> value,
      Class<F> format,
      Class<? extends CompressionCodec> codec) {
    outputs().oldApiFile(node(), path, key, value, format, null, codec);
  }

  public void saveAsHadoopDataset(JobConf conf) {
    outputs().oldApiDataset(node(), conf);
  }

  public <F extends org.apache.hadoop.mapreduce.OutputFormat<?, ?>> void saveAsNewAPIHadoopFile(
      String path, Class<?> key, Class<?> value, Class<F> format) {
    outputs().newApiFile(node(), path, key, value, format, null);
  }

  public <F extends org.apache.hadoop.mapreduce.OutputFormat<?, ?>> void saveAsNewAPIHadoopFile(
      String path, Class<?> key, Class<?> value, Class<F> format, Configuration conf) {
    outputs().newApiFile(node(), path, key, value, format, conf);
  }

  public void saveAsNewAPIHadoopDataset(Configuration conf) {
    outputs().newApiDataset(node(), conf);
  }

  public JavaPairRDD<K, V> sample(boolean withReplacement, double fraction) {
    return sampled(withReplacement, fraction, randomSeed());
  }

  public JavaPairRDD<K, V> sample(boolean withReplacement, double fraction, long seed) {
    return sampled(withReplacement, fraction, seed);
  }

  public JavaPairRDD<K, V> sampleByKey(boolean withReplacement, Map<K, Double> fractions) {
    return sampleByKey(withReplacement, fractions, randomSeed());
  }

  public JavaPairRDD<K, V> sampleByKey(
      boolean withReplacement, Map<K, Double> fractions, long seed) {
    return pairs(
        new KeySamples<>(node(), application(), withReplacement, fractions, seed).approximate());
  }

  public JavaPairRDD<K, V> sampleByKeyExact(boolean withReplacement, Map<K, Double> fractions) {
    return sampleByKeyExact(withReplacement, fractions, randomSeed());
  }

  public JavaPairRDD<K, V> sampleByKeyExact(
      boolean withReplacement, Map<K, Double> fractions, long seed) {
    return pairs(new KeySamples<>(node(), application(), withReplacement, fractions, seed).exact());
  }

  public PartialResult<Map<K, BoundedDouble>> countByKeyApprox(long timeout) {
    return keys().countByValueApprox(timeout);
  }

  public PartialResult<Map<K, BoundedDouble>> countByKeyApprox(long timeout, double confidence) {
    return keys().countByValueApprox(timeout, confidence);
  }

  public JavaPairRDD<K, Long> countApproxDistinctByKey(double relativeError) {
    return countApproxDistinctByKey(relativeError, defaultPartitioner());
  }

  public JavaPairRDD<K, Long> countApproxDistinctByKey(double relativeError, int partitions) {
    return countApproxDistinctByKey(relativeError, new HashPartitioner(partitions));
  }

  public JavaPairRDD<K, Long> countApproxDistinctByKey(
      double relativeError, Partitioner partitioner) {
    return pairs(DistinctCounts.byKey(node(), partitioner, relativeError));
  }
}
