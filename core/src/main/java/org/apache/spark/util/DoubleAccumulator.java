package org.apache.spark.util;

import io.spindle.shared.Retractable;

/** The sum, count and mean of the doubles that tasks add. */
public class DoubleAccumulator extends AccumulatorV2<Double, Double>
    implements Retractable<DoubleAccumulator> {
  private double sum;
  private long count;

  @Override
  public boolean isZero() {
    return sum == 0 && count == 0;
  }

  @Override
  public DoubleAccumulator copy() {
    DoubleAccumulator copy = new DoubleAccumulator();
    copy.merge(this);
    return copy;
  }

  @Override
  public void reset() {
    sum = 0;
    count = 0;
  }

  @Override
  public void add(Double value) {
    add(value.doubleValue());
  }

  public void add(double value) {
    sum += value;
    count++;
  }

  public long count() {
    return count;
  }

  public double sum() {
    return sum;
  }

  public double avg() {
    return sum / count;
  }

  @Override
  public void merge(AccumulatorV2<Double, Double> other) {
    if (!(other instanceof DoubleAccumulator that)) {
      throw new UnsupportedOperationException(
          "Cannot merge a " + other.getClass().getName() + " into a DoubleAccumulator.");
    }
    sum += that.sum;
    count += that.count;
  }

  @Override
  public Double value() {
    return sum;
  }

  /** Not Spark's. */
  @Override
  public final void retract(DoubleAccumulator merged) {
    sum -= merged.sum;
    count -= merged.count;
  }
}
