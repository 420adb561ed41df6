package org.apache.spark;

import org.apache.spark.rdd.RDD;

/** A dependency that ends a stage. */
public class ShuffleDependency<K, V, C> extends Dependency<scala.Product2<K, V>> {
  private final RDD<scala.Product2<K, V>> parent;
  private final int shuffleId;
  private final Partitioner partitioner;

  /** Not Spark's: programs get shuffle dependencies from {@link RDD#dependencies}. */
  public ShuffleDependency(
      RDD<scala.Product2<K, V>> parent, int shuffleId, Partitioner partitioner) {
    this.parent = parent;
    this.shuffleId = shuffleId;
    this.partitioner = partitioner;
  }

  @Override
  public RDD<scala.Product2<K, V>> rdd() {
    return parent;
  }

  public int shuffleId() {
    return shuffleId;
  }

  public Partitioner partitioner() {
    return partitioner;
  }
}
