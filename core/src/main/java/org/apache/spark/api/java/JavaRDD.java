package org.apache.spark.api.java;

import io.spindle.error.Unchecked;
import io.spindle.lineage.Node;
import io.spindle.operator.sample.Samples;
import io.spindle.operator.wide.Pairs;
import io.spindle.operator.wide.Partitioners;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** An RDD of any records. */
public class JavaRDD<T> extends AbstractJavaRDDLike<T, JavaRDD<T>> {
  private final RDD<T> rdd;

  public JavaRDD(RDD<T> rdd, @Nullable ClassTag<T> classTag) {
    this.rdd = rdd;
  }

  static <T> JavaRDD<T> of(SparkContext context, Node<T> node) {
    return context.rddOf(node).toJavaRDD();
  }

  public static <T> JavaRDD<T> fromRDD(RDD<T> rdd, ClassTag<T> classTag) {
    return rdd.toJavaRDD();
  }

  public static <T> RDD<T> toRDD(JavaRDD<T> rdd) {
    return rdd.rdd();
  }

  @Override
  public RDD<T> rdd() {
    return rdd;
  }

  @Override
  public JavaRDD<T> wrapRDD(RDD<T> other) {
    return other.toJavaRDD();
  }

  public JavaRDD<T> cache() {
    return persist(StorageLevel.MEMORY_ONLY());
  }

  public JavaRDD<T> persist(StorageLevel level) {
    return wrapRDD(rdd.persist(level));
  }

  public JavaRDD<T> unpersist() {
    return unpersist(false);
  }

  public JavaRDD<T> unpersist(boolean blocking) {
    return wrapRDD(rdd.unpersist(blocking));
  }

  public JavaRDD<T> setName(String name) {
    rdd.setName(name);
    return this;
  }

  public JavaRDD<T> distinct() {
    return wrapRDD(rdd.distinct());
  }

  public JavaRDD<T> distinct(int partitions) {
    return wrap(Pairs.distinct(node(), partitions));
  }

  public JavaRDD<T> filter(Function<T, Boolean> predicate) {
    return filtered(predicate);
  }

  public JavaRDD<T> coalesce(int partitions) {
    return coalesced(partitions, false);
  }

  public JavaRDD<T> coalesce(int partitions, boolean shuffle) {
    return coalesced(partitions, shuffle);
  }

  public JavaRDD<T> repartition(int partitions) {
    return coalesced(partitions, true);
  }

  public JavaRDD<T> union(JavaRDD<T> other) {
    return wrapRDD(rdd.union(other.rdd()));
  }

  public JavaRDD<T> intersection(JavaRDD<T> other) {
    return intersected(other);
  }

  public JavaRDD<T> subtract(JavaRDD<T> other) {
    return subtracted(other, Partitioners.matching(node()));
  }

  public JavaRDD<T> subtract(JavaRDD<T> other, int partitions) {
    return subtracted(other, new HashPartitioner(partitions));
  }

  public JavaRDD<T> subtract(JavaRDD<T> other, Partitioner partitioner) {
    return subtracted(other, partitioner);
  }

  public <S> JavaRDD<T> sortBy(Function<T, S> key, boolean ascending, int partitions) {
    return keyBy(key).sortByKey(ascending, partitions).values();
  }

  public JavaRDD<T> sample(boolean withReplacement, double fraction) {
    return sampled(withReplacement, fraction, randomSeed());
  }

  public JavaRDD<T> sample(boolean withReplacement, double fraction, long seed) {
    return sampled(withReplacement, fraction, seed);
  }

  public JavaRDD<T>[] randomSplit(double[] weights) {
    return randomSplit(weights, randomSeed());
  }

  public JavaRDD<T>[] randomSplit(double[] weights, long seed) {
    return Unchecked.cast(
        Samples.split(node(), weights, seed).stream().map(this::wrap).toArray(JavaRDD<?>[]::new));
  }
}
