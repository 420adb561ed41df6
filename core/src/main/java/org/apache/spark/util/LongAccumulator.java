package org.apache.spark.util;

import io.spindle.shared.Retractable;

/** The sum, count and mean of the longs that tasks add. */
public class LongAccumulator extends AccumulatorV2<Long, Long>
    implements Retractable<LongAccumulator> {
  private long sum;
  private long count;

  @Override
  public boolean isZero() {
    return sum == 0 && count == 0;
  }

  @Override
  public LongAccumulator copy() {
    LongAccumulator copy = new LongAccumulator();
    copy.merge(this);
    return copy;
  }

  @Override
  public void reset() {
    sum = 0;
    count = 0;
  }

  @Override
  public void add(Long value) {
    add(value.longValue());
  }

  public void add(long value) {
    sum += value;
    count++;
  }

  public long count() {
    return count;
  }

  public long sum() {
    return sum;
  }

  public double avg() {
    return (double) sum / count;
  }

  @Override
  public void merge(AccumulatorV2<Long, Long> other) {
    if (!(other instanceof LongAccumulator that)) {
      throw new UnsupportedOperationException(
          "Cannot merge a " + other.getClass().getName() + " into a LongAccumulator.");
    }
    sum += that.sum;
    count += that.count;
  }

  @Override
  public Long value() {
    return sum;
  }

  /** Not Spark's. */
  @Override
  public final void retract(LongAccumulator merged) {
    sum -= merged.sum;
    count -= merged.count;
  }
}
