package io.spindle.sql.function.aggregate;

import static io.spindle.sql.type.Types.BINARY;
import static io.spindle.sql.type.Types.LONG;

import io.spindle.sql.function.hash.XxHash64;
import io.spindle.sql.value.Cell;
import io.spindle.sql.vector.Vector;
import org.apache.spark.sql.types.DataType;

/**
 * HyperLogLog with Spark's hash and number of registers, and so with its answers, except for counts
 * of about one to five times the registers: there Spark corrects a bias from tables, and this uses
 * Ertl's estimator, which has none.
 */
record DistinctEstimate(DataType input, int indexBits) implements Accumulated {
  static final int LEAST_BITS = 4;
  static final int MOST_BITS = 18;

  /**
   * From the HyperLogLog++ paper: the counts up to which empty registers give the better estimate.
   */
  private static final int[] LINEAR_LIMITS = {
    10, 20, 40, 80, 220, 400, 900, 1800, 3100, 6500, 11_500, 20_000, 50_000, 120_000, 350_000
  };

  static int bitsFor(double relativeError) {
    return (int) Math.ceil(2 * Math.log(1.106 / relativeError) / Math.log(2));
  }

  @Override
  public String name() {
    return "approx_count_distinct";
  }

  @Override
  public DataType type() {
    return LONG;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public boolean dependsOnOrder() {
    return false;
  }

  @Override
  public DataType stateType() {
    return BINARY;
  }

  @Override
  public Accumulator newAccumulator() {
    byte[] registers = new byte[1 << indexBits];
    XxHash64 hasher = new XxHash64();
    return new Accumulator() {
      @Override
      public void add(Vector[] arguments, int row) {
        long hash = hasher.of(arguments[0], row, input);
        int index = (int) (hash >>> -indexBits);
        registers[index] =
            (byte)
                Math.max(
                    registers[index],
                    Long.numberOfLeadingZeros((hash << indexBits) | (1L << (indexBits - 1))) + 1);
      }

      @Override
      public void merge(Cell state) {
        byte[] others = state.vector().asBytes().bytesAt(state.row());
        for (int i = 0; i < registers.length; i++) {
          registers[i] = (byte) Math.max(registers[i], others[i]);
        }
      }

      @Override
      public Object state() {
        return registers;
      }

      @Override
      public Object result() {
        return Math.round(estimate(registers));
      }

      @Override
      public long bytes() {
        return 96L + registers.length;
      }
    };
  }

  private double estimate(byte[] registers) {
    double m = registers.length;
    double empty = 0;
    double sum = 0;
    for (byte register : registers) {
      empty += register == 0 ? 1 : 0;
      sum += Math.scalb(1.0, -register);
    }
    double linear = m * Math.log(m / empty);
    if (linear <= LINEAR_LIMITS[indexBits - LEAST_BITS]) {
      return linear;
    }
    double alpha =
        switch (indexBits) {
          case 4 -> 0.673;
          case 5 -> 0.697;
          case 6 -> 0.709;
          default -> 0.7213 / (1 + 1.079 / m);
        };
    double raw = alpha * m * m / sum;
    return raw >= 5 * m ? raw : alpha * m * m / (sum - empty + m * sigma(empty / m));
  }

  private static double sigma(double share) {
    double total = share;
    for (double power = share * share, weight = 1; power > 1e-18; power *= power, weight *= 2) {
      total += power * weight;
    }
    return total;
  }
}
