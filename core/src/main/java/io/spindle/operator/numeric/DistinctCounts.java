package io.spindle.operator.numeric;

import com.clearspring.analytics.stream.cardinality.CardinalityMergeException;
import com.clearspring.analytics.stream.cardinality.HyperLogLogPlus;
import io.spindle.application.Jobs;
import io.spindle.error.Unchecked;
import io.spindle.keyed.Keyed;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.StepNode;
import io.spindle.pipeline.Step;
import java.io.IOException;
import org.apache.spark.Partitioner;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Estimates numbers of distinct values with the HyperLogLog++ library that gives Spark's figures.
 */
public final class DistinctCounts {
  private static final double FINEST = 0.000017;

  private DistinctCounts() {}

  public static <T> long of(Node<T> node, Jobs jobs, double relativeError) {
    int precision = precisionFor(relativeError);
    PartitionAction<T, byte[]> sketching =
        (records, partition, task, results) -> {
          HyperLogLogPlus sketch = new HyperLogLogPlus(precision, 0);
          records.push(partition, task, record -> add(sketch, record));
          results.accept(sketch.getBytes());
        };
    HyperLogLogPlus all = new HyperLogLogPlus(precision, 0);
    try {
      for (byte[] sketch : jobs.runAll(node, sketching)) {
        all.addAll(HyperLogLogPlus.Builder.build(sketch));
      }
    } catch (IOException | CardinalityMergeException e) {
      throw Unchecked.rethrow(e);
    }
    return all.cardinality();
  }

  public static <K, V> Node<Tuple2<K, Long>> byKey(
      Node<Tuple2<K, V>> pairs, Partitioner partitioner, double relativeError) {
    int precision = precisionFor(relativeError);
    Node<Tuple2<K, HyperLogLogPlus>> sketches =
        Keyed.combineByKey(
            pairs,
            partitioner,
            value -> add(new HyperLogLogPlus(precision, 0), value),
            DistinctCounts::add,
            (into, from) -> {
              into.addAll(from);
              return into;
            },
            true);
    return new StepNode<>(sketches, Step.mapValues(HyperLogLogPlus::cardinality));
  }

  private static HyperLogLogPlus add(HyperLogLogPlus sketch, @Nullable Object value) {
    sketch.offer(value);
    return sketch;
  }

  /** A sketch of 2^p registers has a relative standard error of about 1.054 / sqrt(2^p). */
  private static int precisionFor(double relativeError) {
    if (!(relativeError > FINEST)) {
      throw new IllegalArgumentException(
          "The relative error must be more than 0.000017, but is " + relativeError + ".");
    }
    return Math.max(4, (int) Math.ceil(2 * Math.log(1.054 / relativeError) / Math.log(2)));
  }
}
