package org.apache.spark.util;

import java.io.Serializable;
import java.util.Locale;
import scala.collection.IterableOnce;
import scala.collection.immutable.Seq;

/** Count, mean, variance and extremes in one pass, by Welford's and Chan's updates. */
public class StatCounter implements Serializable {
  /** Beyond this ratio of counts, a mean is best moved by a correction rather than recomputed. */
  private static final int LOPSIDED = 10;

  private long count;
  private double mean;
  private double squaredDeviations;
  private double max = Double.NEGATIVE_INFINITY;
  private double min = Double.POSITIVE_INFINITY;

  public StatCounter() {}

  public StatCounter(IterableOnce<Object> values) {
    values.iterator().foreach(value -> merge((double) value));
  }

  public static StatCounter apply(IterableOnce<Object> values) {
    return new StatCounter(values);
  }

  public static StatCounter apply(Seq<Object> values) {
    return new StatCounter(values);
  }

  public StatCounter merge(IterableOnce<Object> values) {
    return merge(new StatCounter(values));
  }

  public StatCounter merge(double value) {
    double gap = value - mean;
    count++;
    mean += gap / count;
    squaredDeviations += gap * (value - mean);
    max = Math.max(max, value);
    min = Math.min(min, value);
    return this;
  }

  public StatCounter merge(StatCounter other) {
    if (count == 0) {
      mean = other.mean;
      squaredDeviations = other.squaredDeviations;
    } else if (other.count > 0) {
      double gap = other.mean - mean;
      long total = count + other.count;
      squaredDeviations += other.squaredDeviations + gap * gap * count * other.count / total;
      if (other.count * LOPSIDED < count) {
        mean += gap * other.count / total;
      } else if (count * LOPSIDED < other.count) {
        mean = other.mean - gap * count / total;
      } else {
        mean = (mean * count + other.mean * other.count) / total;
      }
    }
    count += other.count;
    max = Math.max(max, other.max);
    min = Math.min(min, other.min);
    return this;
  }

  public StatCounter copy() {
    return new StatCounter().merge(this);
  }

  public long count() {
    return count;
  }

  public double mean() {
    return mean;
  }

  public double sum() {
    return count * mean;
  }

  public double max() {
    return max;
  }

  public double min() {
    return min;
  }

  public double variance() {
    return popVariance();
  }

  public double popVariance() {
    return count == 0 ? Double.NaN : squaredDeviations / count;
  }

  public double sampleVariance() {
    return count <= 1 ? Double.NaN : squaredDeviations / (count - 1);
  }

  public double stdev() {
    return popStdev();
  }

  public double popStdev() {
    return Math.sqrt(popVariance());
  }

  public double sampleStdev() {
    return Math.sqrt(sampleVariance());
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "(count: %d, mean: %f, stdev: %f, max: %f, min: %f)",
        count,
        mean,
        stdev(),
        max,
        min);
  }

  /** Not Spark's: the state as numbers, which travel faster than an object. */
  public double[] toArray() {
    return new double[] {(double) count, mean, squaredDeviations, max, min};
  }

  /** Not Spark's: the reverse of {@link #toArray}. */
  public static StatCounter fromArray(double[] state) {
    StatCounter stats = new StatCounter();
    stats.count = (long) state[0];
    stats.mean = state[1];
    stats.squaredDeviations = state[2];
    stats.max = state[3];
    stats.min = state[4];
    return stats;
  }
}
