package io.spindle.operator.numeric;

import io.spindle.application.Application;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.util.StatCounter;
import scala.Tuple2;

/** Exact summaries of doubles. */
public final class Statistics {
  private final Node<Double> values;
  private final Application application;

  public Statistics(Node<Double> values, Application application) {
    this.values = values;
    this.application = application;
  }

  public double sum() {
    double total = 0;
    for (double partial : application.jobs().runAll(values, new Sum())) {
      total += partial;
    }
    return total;
  }

  public StatCounter stats() {
    return merge(application.jobs().runAll(values, new Summarize()));
  }

  static StatCounter merge(List<double[]> partials) {
    StatCounter all = new StatCounter();
    partials.forEach(partial -> all.merge(StatCounter.fromArray(partial)));
    return all;
  }

  /**
   * The edges of {@code buckets} equal buckets from the least value to the greatest, and their
   * counts.
   */
  public Tuple2<double[], long[]> histogram(int buckets) {
    StatCounter stats = stats();
    if (!Double.isFinite(stats.min()) || !Double.isFinite(stats.max())) {
      throw new UnsupportedOperationException(
          "A histogram cannot choose buckets for an empty RDD, or one with NaN or infinity. Filter those out, or give the edges.");
    }
    if (buckets < 1) {
      throw new IllegalArgumentException(
          "A histogram needs at least one bucket, not " + buckets + ".");
    }
    double[] edges = new double[stats.min() == stats.max() ? 2 : buckets + 1];
    Arrays.setAll(
        edges,
        i ->
            i == edges.length - 1
                ? stats.max()
                : stats.min() + i * (stats.max() - stats.min()) / buckets);
    return new Tuple2<>(edges, histogram(edges, true));
  }

  /**
   * Counts the values from each edge up to the next; the last bucket includes its upper edge.
   *
   * @param even whether to take the edges as equally spaced, which saves a search
   */
  public long[] histogram(double[] edges, boolean even) {
    if (edges.length < 2
        || IntStream.range(1, edges.length).anyMatch(i -> !(edges[i - 1] <= edges[i]))) {
      throw new IllegalArgumentException(
          "A histogram needs two or more edges in rising order, not "
              + Arrays.toString(edges)
              + ".");
    }
    long[] counts = new long[edges.length - 1];
    for (long[] partial : application.jobs().runAll(values, new Bucket(edges, even))) {
      Arrays.setAll(counts, i -> counts[i] + partial[i]);
    }
    return counts;
  }

  private static final class Sum implements PartitionAction<Double, Double>, Shareable {
    @Override
    public void run(Node<Double> node, int partition, TaskScope task, Sink<Double> results)
        throws Exception {
      double[] sum = {0};
      node.push(partition, task, value -> sum[0] += value);
      results.accept(sum[0]);
    }
  }

  /** Sends an array, which needs no object codec. */
  static final class Summarize implements PartitionAction<Double, double[]>, Shareable {
    @Override
    public void run(Node<Double> node, int partition, TaskScope task, Sink<double[]> results)
        throws Exception {
      StatCounter stats = new StatCounter();
      node.push(partition, task, value -> stats.merge(value));
      results.accept(stats.toArray());
    }
  }

  private static final class Bucket implements PartitionAction<Double, long[]>, Shareable {
    private final double[] edges;
    private final boolean even;

    Bucket(double[] edges, boolean even) {
      this.edges = edges;
      this.even = even;
    }

    @Override
    public void run(Node<Double> node, int partition, TaskScope task, Sink<long[]> results)
        throws Exception {
      long[] counts = new long[edges.length - 1];
      double min = edges[0];
      double max = edges[counts.length];
      node.push(
          partition,
          task,
          value -> {
            if (value >= min && value <= max) {
              int bucket =
                  even ? (int) ((value - min) / (max - min) * counts.length) : lastEdgeUpTo(value);
              counts[Math.min(bucket, counts.length - 1)]++;
            }
          });
      results.accept(counts);
    }

    /** Not Arrays.binarySearch, for which -0.0 is less than an edge of 0.0. */
    private int lastEdgeUpTo(double value) {
      int low = 0;
      int high = edges.length - 1;
      while (low < high) {
        int middle = (low + high + 1) >>> 1;
        if (edges[middle] <= value) {
          low = middle;
        } else {
          high = middle - 1;
        }
      }
      return low;
    }
  }
}
