package io.spindle.sql.aggregate;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.expr.RunningStates;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Vector;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** The least or greatest value that is not null. */
public record Extreme(DataType type, boolean max) implements AggregateFunction {
  @Override
  public String name() {
    return max ? "max" : "min";
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public boolean dependsOnOrder() {
    return false;
  }

  @Override
  public List<DataType> stateTypes() {
    return List.of(type, DataTypes.BooleanType);
  }

  @Override
  public GroupStates newStates() {
    if (Layout.fitsLong(type) || Layout.of(type) == Layout.FLOATING) {
      return new Numbers(Layout.of(type) == Layout.FLOATING, max);
    }
    Ordering ordering = new Ordering(type);
    int wanted = max ? 1 : -1;
    return new ChosenValues(
        type,
        true,
        (given, row, held, heldRow) ->
            Integer.signum(ordering.compare(given, row, held, heldRow)) == wanted);
  }

  private static final class Numbers implements RunningStates {
    private final boolean floating;

    /** Complements the values for max, so that one loop looks for the least. */
    private final long flip;

    /** A group's value and then whether it has one. */
    private long[] cells = new long[0];

    Numbers(boolean floating, boolean max) {
      this.floating = floating;
      this.flip = max ? -1 : 0;
    }

    @Override
    public void grow(int groupCount) {
      cells = Growth.toHold(cells, 2 * groupCount);
    }

    @Override
    public void add(int[] groups, Vector[] arguments) {
      long[] values = arguments[0].asFixed().values();
      boolean[] nulls = arguments[0].nulls();
      for (int row = 0; row < groups.length; row++) {
        if (nulls == null || !nulls[row]) {
          offer(2 * groups[row], values[row]);
        }
      }
    }

    @Override
    public Vector[] addEach(int[] groups, Vector[] arguments) {
      FixedVector values = arguments[0].asFixed();
      long[] after = new long[groups.length];
      boolean[] empty = new boolean[groups.length];
      for (int row = 0; row < groups.length; row++) {
        int at = 2 * groups[row];
        if (!values.isNull(row)) {
          offer(at, values.get(row));
        }
        after[row] = cells[at];
        empty[row] = cells[at + 1] == 0;
      }
      return stateOf(new FixedVector(after.length, after, empty));
    }

    private void offer(int at, long value) {
      if (cells[at + 1] == 0 || rank(value) < rank(cells[at])) {
        cells[at] = value;
        cells[at + 1] = 1;
      }
    }

    private long rank(long value) {
      return (floating ? Ordering.orderedDouble(value) : value) ^ flip;
    }

    @Override
    public void merge(int[] groups, Vector[] state) {
      add(groups, state);
    }

    @Override
    public Vector[] state(int[] groups) {
      return stateOf(result(groups));
    }

    private static Vector[] stateOf(Vector values) {
      return new Vector[] {values, FixedVector.of(1).repeat(0, values.size())};
    }

    @Override
    public Vector result(int[] groups) {
      long[] values = new long[groups.length];
      boolean[] nulls = new boolean[groups.length];
      boolean anyNull = false;
      for (int i = 0; i < groups.length; i++) {
        values[i] = cells[2 * groups[i]];
        nulls[i] = cells[2 * groups[i] + 1] == 0;
        anyNull |= nulls[i];
      }
      return new FixedVector(groups.length, values, anyNull ? nulls : null);
    }

    @Override
    public long bytes() {
      return 8L * cells.length;
    }
  }
}
