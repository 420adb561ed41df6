package io.spindle.sql.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds a {@link FixedVector}. */
public final class FixedBuilder extends VectorBuilder {
  private long[] values;
  private long @Nullable [] high;

  public FixedBuilder(int capacity) {
    super(capacity);
    values = new long[capacity];
  }

  public void add(long value) {
    addWide(value >> 63, value);
  }

  public void addDouble(double value) {
    add(Double.doubleToRawLongBits(value));
  }

  public void addWide(long highWord, long lowWord) {
    reserve(1);
    if (high != null || highWord != lowWord >> 63) {
      widen()[size] = highWord;
    }
    values[size++] = lowWord;
  }

  @Override
  void copy(Vector source, int from, int to) {
    FixedVector fixed = source.asFixed();
    System.arraycopy(fixed.values(), from, values, size, to - from);
    if (high != null || fixed.high() != null) {
      long[] words = widen();
      for (int row = from; row < to; row++) {
        words[size + row - from] = fixed.highAt(row);
      }
    }
  }

  private long[] widen() {
    if (high == null) {
      high = new long[capacity];
      for (int row = 0; row < size; row++) {
        high[row] = values[row] >> 63;
      }
    }
    return high;
  }

  @Override
  void addFiller() {}

  @Override
  void resize() {
    values = Arrays.copyOf(values, capacity);
    high = high == null ? null : Arrays.copyOf(high, capacity);
  }

  @Override
  public FixedVector build() {
    return new FixedVector(size, values, high, nulls);
  }

  @Override
  public long bytes() {
    return capacity * (high == null ? 9L : 17L);
  }
}
