package org.apache.spark.api.java;

import io.spindle.error.Unchecked;
import io.spindle.lineage.Node;
import io.spindle.operator.numeric.Estimates;
import io.spindle.operator.numeric.Statistics;
import io.spindle.operator.wide.Pairs;
import io.spindle.operator.wide.Partitioners;
import java.util.Arrays;
import java.util.Comparator;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.StatCounter;
import scala.Tuple2;

/** An RDD of doubles, with statistics. */
public class JavaDoubleRDD extends AbstractJavaRDDLike<Double, JavaDoubleRDD> {
  private final RDD<Double> rdd;

  public JavaDoubleRDD(RDD<Object> rdd) {
    this.rdd = Unchecked.cast(rdd);
  }

  static JavaDoubleRDD of(SparkContext context, Node<Double> node) {
    return fromRDD(Unchecked.cast(context.rddOf(node)));
  }

  public static JavaDoubleRDD fromRDD(RDD<Object> rdd) {
    return new JavaDoubleRDD(rdd);
  }

  public static RDD<Object> toRDD(JavaDoubleRDD rdd) {
    return rdd.srdd();
  }

  public RDD<Object> srdd() {
    return Unchecked.cast(rdd);
  }

  @Override
  public RDD<Double> rdd() {
    return rdd;
  }

  @Override
  public JavaDoubleRDD wrapRDD(RDD<Double> other) {
    return fromRDD(Unchecked.cast(other));
  }

  public JavaDoubleRDD cache() {
    return persist(StorageLevel.MEMORY_ONLY());
  }

  public JavaDoubleRDD persist(StorageLevel level) {
    return wrapRDD(rdd.persist(level));
  }

  public JavaDoubleRDD unpersist() {
    return unpersist(false);
  }

  public JavaDoubleRDD unpersist(boolean blocking) {
    return wrapRDD(rdd.unpersist(blocking));
  }

  public JavaDoubleRDD setName(String name) {
    rdd.setName(name);
    return this;
  }

  public JavaDoubleRDD distinct() {
    return wrapRDD(rdd.distinct());
  }

  public JavaDoubleRDD distinct(int partitions) {
    return wrap(Pairs.distinct(node(), partitions));
  }

  public JavaDoubleRDD filter(Function<Double, Boolean> predicate) {
    return filtered(predicate);
  }

  public JavaDoubleRDD coalesce(int partitions) {
    return coalesced(partitions, false);
  }

  public JavaDoubleRDD coalesce(int partitions, boolean shuffle) {
    return coalesced(partitions, shuffle);
  }

  public JavaDoubleRDD repartition(int partitions) {
    return coalesced(partitions, true);
  }

  public JavaDoubleRDD union(JavaDoubleRDD other) {
    return wrapRDD(rdd.union(other.rdd()));
  }

  public JavaDoubleRDD intersection(JavaDoubleRDD other) {
    return intersected(other);
  }

  public JavaDoubleRDD subtract(JavaDoubleRDD other) {
    return subtracted(other, Partitioners.matching(node()));
  }

  public JavaDoubleRDD subtract(JavaDoubleRDD other, int partitions) {
    return subtracted(other, new HashPartitioner(partitions));
  }

  public JavaDoubleRDD subtract(JavaDoubleRDD other, Partitioner partitioner) {
    return subtracted(other, partitioner);
  }

  public JavaDoubleRDD sample(boolean withReplacement, Double fraction) {
    return sampled(withReplacement, fraction, randomSeed());
  }

  public JavaDoubleRDD sample(boolean withReplacement, Double fraction, long seed) {
    return sampled(withReplacement, fraction, seed);
  }

  @Override
  public Double first() {
    return rdd.first();
  }

  private Statistics statistics() {
    return new Statistics(node(), application());
  }

  public Double sum() {
    return statistics().sum();
  }

  public Double min() {
    return min(Comparator.naturalOrder());
  }

  public Double max() {
    return max(Comparator.naturalOrder());
  }

  public StatCounter stats() {
    return statistics().stats();
  }

  public Double mean() {
    return stats().mean();
  }

  public Double variance() {
    return stats().variance();
  }

  public Double stdev() {
    return stats().stdev();
  }

  public Double sampleStdev() {
    return stats().sampleStdev();
  }

  public Double sampleVariance() {
    return stats().sampleVariance();
  }

  public Double popStdev() {
    return stats().popStdev();
  }

  public Double popVariance() {
    return stats().popVariance();
  }

  public PartialResult<BoundedDouble> meanApprox(long timeout) {
    return meanApprox(timeout, Estimates.USUAL_CONFIDENCE);
  }

  public PartialResult<BoundedDouble> meanApprox(long timeout, Double confidence) {
    return new Estimates(application().jobs(), timeout, confidence).mean(node());
  }

  public PartialResult<BoundedDouble> sumApprox(long timeout) {
    return sumApprox(timeout, Estimates.USUAL_CONFIDENCE);
  }

  public PartialResult<BoundedDouble> sumApprox(long timeout, Double confidence) {
    return new Estimates(application().jobs(), timeout, confidence).sum(node());
  }

  public Tuple2<double[], long[]> histogram(int buckets) {
    return statistics().histogram(buckets);
  }

  public long[] histogram(double[] edges) {
    return statistics().histogram(edges, false);
  }

  @SuppressWarnings("AvoidObjectArrays")
  public long[] histogram(Double[] edges, boolean evenBuckets) {
    return statistics()
        .histogram(Arrays.stream(edges).mapToDouble(Double::doubleValue).toArray(), evenBuckets);
  }
}
