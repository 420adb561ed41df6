package io.spindle.sql.function.aggregate;

import static io.spindle.sql.type.Types.DOUBLE;

import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Percentiles of doubles, as an array, whose ranks are off by at most one in {@code accuracy}. A
 * level that fills up passes every other value of its own to the next, where each stands for twice
 * as many.
 */
record QuantileSketch(List<Double> fractions, int accuracy) implements Accumulated {
  /**
   * Each level adds an error of at most one in its capacity, and half of that with alternating
   * halves.
   */
  private static final long CAPACITY_PER_ACCURACY = 16;

  @Override
  public String name() {
    return "percentile_approx";
  }

  @Override
  public DataType type() {
    return new ArrayType(DOUBLE, false);
  }

  @Override
  public DataType stateType() {
    return new ArrayType(type(), false);
  }

  @Override
  public Accumulator newAccumulator() {
    return new Levels();
  }

  private static final class Level {
    double[] values = new double[4];
    int size;
    int offset;
  }

  private final class Levels implements Accumulator {
    private final List<Level> levels = new ArrayList<>();
    private long bytes = 64;

    @Override
    public void add(Vector[] arguments, int row) {
      add(0, arguments[0].asFixed().doubleAt(row));
    }

    private Level levelAt(int height) {
      for (; levels.size() <= height; bytes += 80) {
        levels.add(new Level());
      }
      return levels.get(height);
    }

    private void add(int height, double value) {
      Level level = levelAt(height);
      if (level.size == level.values.length
          && level.size < Math.min(1 << 28, CAPACITY_PER_ACCURACY * accuracy)) {
        bytes += 8L * level.size;
        level.values = Arrays.copyOf(level.values, 2 * level.size);
      } else if (level.size == level.values.length) {
        Arrays.sort(level.values);
        for (int i = level.offset; i < level.size; i += 2) {
          add(height + 1, level.values[i]);
        }
        level.offset ^= 1;
        level.size = 0;
      }
      level.values[level.size++] = value;
    }

    @Override
    public void merge(Cell state) {
      List<Cell> others = state.elements();
      for (int height = 0; height < others.size(); height++) {
        double[] other = others.get(height).doubles();
        levelAt(height).offset ^= (int) other[0];
        for (int i = 1; i < other.length; i++) {
          add(height, other[i]);
        }
      }
    }

    /** Each level as its offset and then its values. */
    @Override
    public Object state() {
      return levels.stream()
          .map(
              level ->
                  DoubleStream.concat(
                          DoubleStream.of(level.offset), Arrays.stream(level.values, 0, level.size))
                      .boxed()
                      .toList())
          .toList();
    }

    @Override
    public @Nullable Object result() {
      long total = 0;
      for (int height = 0; height < levels.size(); height++) {
        Arrays.sort(levels.get(height).values, 0, levels.get(height).size);
        total += (long) levels.get(height).size << height;
      }
      double count = (double) total;
      return total == 0 || fractions.isEmpty()
          ? null
          : fractions.stream()
              .map(fraction -> atRank(Math.max(1, (long) Math.ceil(fraction * count))))
              .toList();
    }

    private double atRank(long rank) {
      int[] next = new int[levels.size()];
      double value = 0;
      for (long passed = 0; passed < rank; ) {
        int least = -1;
        for (int height = 0; height < next.length; height++) {
          Level level = levels.get(height);
          if (next[height] < level.size
              && (least < 0 || Double.compare(level.values[next[height]], value) < 0)) {
            least = height;
            value = level.values[next[height]];
          }
        }
        next[least]++;
        passed += 1L << least;
      }
      return value;
    }

    @Override
    public long bytes() {
      return bytes;
    }
  }
}
