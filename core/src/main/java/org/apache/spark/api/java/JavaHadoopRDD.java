package org.apache.spark.api.java;

import java.util.Iterator;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.rdd.HadoopRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** Pairs from an InputFormat of the old API, which know the split that they came from. */
public class JavaHadoopRDD<K, V> extends JavaPairRDD<K, V> {
  public JavaHadoopRDD(
      HadoopRDD<K, V> rdd, @Nullable ClassTag<K> keyTag, @Nullable ClassTag<V> valueTag) {
    super(rdd, keyTag, valueTag);
  }

  public <R> JavaRDD<R> mapPartitionsWithInputSplit(
      Function2<InputSplit, Iterator<Tuple2<K, V>>, Iterator<R>> f, boolean preservesPartitioning) {
    return mapWithSplit(f);
  }
}
