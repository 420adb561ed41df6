package io.spindle.sql.aggregate;

import io.spindle.sql.expr.RunningStates;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;

/**
 * The sum and count of each group's values that are not null. Exact sums have 128 bits, so that
 * only a final result can overflow, however the rows were divided among tasks.
 */
final class Totals implements RunningStates {
  /** A carry that has itself overflowed. No result type can hold such a sum. */
  private static final long BEYOND_RANGE = Long.MAX_VALUE;

  private final boolean floating;
  private final Finish finish;

  /** A group's sum and then its count, side by side so that they share a cache line. */
  private long[] cells = new long[0];

  /** The multiples of 2^64 to add to each signed sum. Empty until one is needed. */
  private long[] carries = new long[0];

  /** Computes results from sums, which are null where the count is 0. */
  @FunctionalInterface
  interface Finish {
    Vector apply(FixedVector sums, long[] counts);
  }

  Totals(DataType input, Finish finish) {
    this.floating = Layout.of(input) == Layout.FLOATING;
    this.finish = finish;
  }

  static List<DataType> stateTypes(DataType input) {
    return List.of(
        Layout.of(input) == Layout.FLOATING ? DataTypes.DoubleType : new DecimalType(38, 0),
        DataTypes.LongType);
  }

  @Override
  public void grow(int groupCount) {
    cells = Growth.toHold(cells, 2 * groupCount);
  }

  @Override
  public void add(int[] groups, Vector[] arguments) {
    FixedVector values = arguments[0].asFixed();
    if (values.nulls() == null) {
      accumulate(groups, values, 1);
    } else {
      int[] present = Selections.where(values.nulls(), false, groups.length);
      accumulate(Selections.gather(groups, present), values.gather(present), 1);
    }
  }

  @Override
  public Vector[] addEach(int[] groups, Vector[] arguments) {
    FixedVector values = arguments[0].asFixed();
    long[] sums = new long[groups.length];
    long[] high = new long[groups.length];
    long[] counts = new long[groups.length];
    for (int row = 0; row < groups.length; row++) {
      int group = groups[row];
      if (!values.isNull(row)) {
        if (floating) {
          addDouble(cells, group, values.get(row));
        } else {
          addLong(cells, group, values.get(row));
          addHighWord(group, values, row);
        }
        cells[2 * group + 1]++;
      }
      sums[row] = cells[2 * group];
      high[row] = highWordOf(group);
      counts[row] = cells[2 * group + 1];
    }
    return new Vector[] {
      FixedVector.ofWide(groups.length, sums, high, null), FixedVector.of(counts)
    };
  }

  @Override
  public void merge(int[] groups, Vector[] state) {
    accumulate(groups, state[0].asFixed(), 0);
    long[] counts = state[1].asFixed().values();
    for (int row = 0; row < groups.length; row++) {
      cells[2 * groups[row] + 1] += counts[row];
    }
  }

  private void accumulate(int[] groups, FixedVector addends, int countEach) {
    long[] values = addends.values();
    if (floating) {
      addDoubles(groups, values, countEach);
      return;
    }
    if (cells.length > 2 || !addToOnlyGroup(values, groups.length, countEach)) {
      addLongs(groups, values, countEach);
    }
    for (int row = 0; addends.high() != null && row < groups.length; row++) {
      addHighWord(groups[row], addends, row);
    }
  }

  private void addDoubles(int[] groups, long[] values, int countEach) {
    long[] target = cells;
    for (int row = 0; row < groups.length; row++) {
      addDouble(target, groups[row], values[row]);
      target[2 * groups[row] + 1] += countEach;
    }
  }

  /** Sums in a register, and declines if that might have overflowed. */
  private boolean addToOnlyGroup(long[] values, int count, int countEach) {
    long sum = 0;
    long magnitude = 0;
    for (int row = 0; row < count; row++) {
      sum += values[row];
      magnitude |= values[row] ^ (values[row] >> 63);
    }
    if (count == 0 || magnitude >= Long.MAX_VALUE / count) {
      return false;
    }
    addLong(cells, 0, sum);
    cells[1] += (long) count * countEach;
    return true;
  }

  private void addLongs(int[] groups, long[] values, int countEach) {
    long[] target = cells;
    for (int row = 0; row < groups.length; row++) {
      int group = groups[row];
      addLong(target, group, values[row]);
      target[2 * group + 1] += countEach;
    }
  }

  private static void addDouble(long[] cells, int group, long bits) {
    cells[2 * group] =
        Double.doubleToRawLongBits(
            Double.longBitsToDouble(cells[2 * group]) + Double.longBitsToDouble(bits));
  }

  private void addLong(long[] target, int group, long value) {
    long before = target[2 * group];
    long sum = before + value;
    target[2 * group] = sum;
    if (((before ^ sum) & (value ^ sum)) < 0) {
      carry(group, value < 0 ? -1 : 1);
    }
  }

  /** Completes the addition of a value whose low word has been added as a signed long. */
  private void addHighWord(int group, FixedVector addends, int row) {
    if (addends.high() != null) {
      carry(group, addends.highAt(row));
      carry(group, addends.get(row) >>> 63);
    }
  }

  private long highWordOf(int group) {
    long carried = group < carries.length ? carries[group] : 0;
    return carried == BEYOND_RANGE ? carried : carried + (cells[2 * group] >> 63);
  }

  private void carry(int group, long amount) {
    carries = Growth.toHold(carries, group + 1);
    long before = carries[group];
    long sum = before + amount;
    boolean beyond =
        before == BEYOND_RANGE
            || amount == BEYOND_RANGE
            || ((before ^ sum) & (amount ^ sum)) < 0
            || sum == Long.MIN_VALUE;
    carries[group] = beyond ? BEYOND_RANGE : sum;
  }

  @Override
  public Vector[] state(int[] groups) {
    long[] sums = new long[groups.length];
    long[] counts = new long[groups.length];
    for (int i = 0; i < groups.length; i++) {
      sums[i] = cells[2 * groups[i]];
      counts[i] = cells[2 * groups[i] + 1];
    }
    if (carries.length == 0) {
      return new Vector[] {FixedVector.of(sums), FixedVector.of(counts)};
    }
    long[] high = new long[groups.length];
    for (int i = 0; i < groups.length; i++) {
      high[i] = highWordOf(groups[i]);
    }
    return new Vector[] {
      FixedVector.ofWide(groups.length, sums, high, null), FixedVector.of(counts)
    };
  }

  @Override
  public Vector result(int[] groups) {
    Vector[] state = state(groups);
    long[] counts = state[1].asFixed().values();
    boolean[] empty = null;
    for (int i = 0; i < groups.length; i++) {
      if (counts[i] == 0) {
        empty = empty == null ? new boolean[groups.length] : empty;
        empty[i] = true;
      }
    }
    return finish.apply(state[0].asFixed().withNulls(empty), counts);
  }

  @Override
  public long bytes() {
    return 8L * (cells.length + carries.length);
  }
}
