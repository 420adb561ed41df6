package org.apache.spark.util;

/** The sum, count and mean of the longs that tasks add. */
public class LongAccumulator extends AccumulatorV2<Long, Long> {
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
}
