package org.apache.spark.rdd;

import io.spindle.hadoop.input.HadoopNode;
import org.apache.spark.SparkContext;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** An RDD read through an InputFormat of {@code org.apache.hadoop.mapred}. */
public class HadoopRDD<K, V> extends RDD<Tuple2<K, V>> {
  /** Not Spark's. */
  public HadoopRDD(SparkContext context, HadoopNode<Tuple2<K, V>> node) {
    super(context, node);
  }

  @Override
  public HadoopRDD<K, V> persist(StorageLevel level) {
    super.persist(level);
    return this;
  }
}
