package io.spindle.operator.numeric;

import io.spindle.application.Jobs;
import io.spindle.application.RunningJob;
import io.spindle.codec.KeyHashes;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.util.StatCounter;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Actions that answer by a deadline, extrapolating from the partitions that have finished. */
public final class Estimates {
  public static final double USUAL_CONFIDENCE = 0.95;

  /** Above this many values, Student's distribution is taken as the normal one. */
  private static final int MANY = 100;

  private final Jobs jobs;
  private final long timeoutMillis;
  private final double confidence;

  public Estimates(Jobs jobs, long timeoutMillis, double confidence) {
    if (!(confidence >= 0 && confidence <= 1)) {
      throw new IllegalArgumentException(
          "A confidence must be from 0 to 1, but is " + confidence + ".");
    }
    this.jobs = jobs;
    this.timeoutMillis = timeoutMillis;
    this.confidence = confidence;
  }

  public <T> PartialResult<BoundedDouble> count(Node<T> node) {
    PartitionAction<T, Long> count =
        (records, partition, task, results) -> {
          long[] seen = {0};
          records.push(partition, task, record -> seen[0]++);
          results.accept(seen[0]);
        };
    return run(
        node,
        count,
        (counts, share) -> boundCount(counts.stream().mapToLong(Long::longValue).sum(), share));
  }

  public <T> PartialResult<Map<T, BoundedDouble>> countByValue(Node<T> node) {
    PartitionAction<T, Tuple2<T, Long>> count =
        (records, partition, task, results) -> {
          Map<T, long[]> seen = new HashMap<>();
          records.push(
              partition, task, record -> seen.computeIfAbsent(record, Estimates::newCounter)[0]++);
          for (Map.Entry<T, long[]> entry : seen.entrySet()) {
            results.accept(new Tuple2<>(entry.getKey(), entry.getValue()[0]));
          }
        };
    return run(
        node,
        count,
        (counts, share) -> {
          Map<T, Long> totals = new HashMap<>();
          counts.forEach(partial -> totals.merge(partial._1(), partial._2(), Long::sum));
          Map<T, BoundedDouble> bounded = new HashMap<>();
          totals.forEach((value, total) -> bounded.put(value, boundCount(total, share)));
          return bounded;
        });
  }

  private static long[] newCounter(@Nullable Object value) {
    if (value != null) {
      KeyHashes.requireNotArray(value);
    }
    return new long[1];
  }

  public PartialResult<BoundedDouble> mean(Node<Double> values) {
    return run(
        values,
        new Statistics.Summarize(),
        (partials, share) -> {
          StatCounter seen = Statistics.merge(partials);
          return share == 1
              ? exactly(seen.mean())
              : around(seen.mean(), seen.sampleVariance() / seen.count(), seen.count());
        });
  }

  /** The unseen sum is the product of two independent estimates: the mean and the unseen count. */
  public PartialResult<BoundedDouble> sum(Node<Double> values) {
    return run(
        values,
        new Statistics.Summarize(),
        (partials, share) -> {
          StatCounter seen = Statistics.merge(partials);
          if (share == 1) {
            return exactly(seen.sum());
          }
          double unseen = seen.count() * (1 - share) / share;
          double unseenVariance = unseen / share;
          double meanVariance = seen.sampleVariance() / seen.count();
          double variance =
              seen.mean() * seen.mean() * unseenVariance
                  + unseen * unseen * meanVariance
                  + meanVariance * unseenVariance;
          return around(seen.sum() + seen.mean() * unseen, variance, seen.count());
        });
  }

  /** The unseen count is taken as Poisson, with a mean in proportion to the unseen partitions. */
  private BoundedDouble boundCount(long seen, double share) {
    if (share == 1) {
      return exactly((double) seen);
    } else if (seen == 0) {
      return new BoundedDouble(0, 0, 0, Double.POSITIVE_INFINITY);
    }
    double unseen = seen * (1 - share) / share;
    if (unseen > Integer.MAX_VALUE / 2.0) {
      return around(seen + unseen, unseen, seen); // The quantiles below are ints.
    }
    PoissonDistribution spread = new PoissonDistribution(unseen);
    return new BoundedDouble(
        seen + unseen,
        confidence,
        (double) seen + spread.inverseCumulativeProbability((1 - confidence) / 2),
        (double) seen + spread.inverseCumulativeProbability((1 + confidence) / 2));
  }

  private BoundedDouble around(double estimate, double variance, long count) {
    if (count <= 1) {
      return new BoundedDouble(
          count == 0 ? 0 : estimate,
          count == 0 ? 0 : confidence,
          Double.NEGATIVE_INFINITY,
          Double.POSITIVE_INFINITY);
    }
    double quantile = (1 + confidence) / 2;
    double reach =
        Math.sqrt(variance)
            * (count > MANY
                ? new NormalDistribution().inverseCumulativeProbability(quantile)
                : new TDistribution(count - 1.0).inverseCumulativeProbability(quantile));
    return new BoundedDouble(estimate, confidence, estimate - reach, estimate + reach);
  }

  private static BoundedDouble exactly(double value) {
    return new BoundedDouble(value, 1, value, value);
  }

  /**
   * @param estimator given what finished partitions sent, and their share of all the partitions
   */
  private <T, P, R> PartialResult<R> run(
      Node<T> node, PartitionAction<T, P> action, BiFunction<List<P>, Double, R> estimator) {
    int total = node.partitionCount();
    RunningJob<P> job = jobs.start(node, node.allPartitions(), action);
    java.util.function.Function<List<List<P>>, R> estimate =
        parts ->
            estimator.apply(
                parts.stream().flatMap(List::stream).toList(),
                total == 0 ? 1 : (double) parts.size() / total);
    if (job.await(timeoutMillis)) {
      return new PartialResult<>(estimate.apply(job.results()), true);
    }
    R initial = estimate.apply(job.resultsSoFar());
    return new PartialResult<>(
        initial,
        false,
        CompletableFuture.supplyAsync(
            () -> estimate.apply(job.results()),
            work -> {
              Thread waiter = new Thread(work, "approximate-action");
              waiter.setDaemon(true);
              waiter.start();
            }));
  }
}
