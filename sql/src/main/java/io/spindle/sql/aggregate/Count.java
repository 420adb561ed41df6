package io.spindle.sql.aggregate;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.expr.RunningStates;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** The number of rows in which no argument is null. */
public record Count() implements AggregateFunction {
  @Override
  public String name() {
    return "count";
  }

  @Override
  public DataType type() {
    return DataTypes.LongType;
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
  public List<DataType> stateTypes() {
    return List.of(DataTypes.LongType);
  }

  @Override
  public GroupStates newStates() {
    return new Counts();
  }

  private static final class Counts implements RunningStates {
    private long[] counts = new long[0];

    @Override
    public void grow(int groupCount) {
      counts = Growth.toHold(counts, groupCount);
    }

    @Override
    public void add(int[] groups, Vector[] arguments) {
      boolean[] nulls = Nulls.union(arguments, groups.length);
      long[] target = counts;
      if (target.length == 1 && nulls == null) {
        target[0] += groups.length;
        return;
      }
      for (int row = 0; row < groups.length; row++) {
        target[groups[row]] += nulls != null && nulls[row] ? 0 : 1;
      }
    }

    @Override
    public Vector[] addEach(int[] groups, Vector[] arguments) {
      boolean[] nulls = Nulls.union(arguments, groups.length);
      long[] after = new long[groups.length];
      for (int row = 0; row < groups.length; row++) {
        counts[groups[row]] += nulls != null && nulls[row] ? 0 : 1;
        after[row] = counts[groups[row]];
      }
      return new Vector[] {FixedVector.of(after)};
    }

    @Override
    public void merge(int[] groups, Vector[] state) {
      long[] partial = state[0].asFixed().values();
      for (int row = 0; row < groups.length; row++) {
        counts[groups[row]] += partial[row];
      }
    }

    @Override
    public Vector[] state(int[] groups) {
      return new Vector[] {result(groups)};
    }

    @Override
    public Vector result(int[] groups) {
      return FixedVector.of(Selections.gather(counts, groups));
    }

    @Override
    public long bytes() {
      return 8L * counts.length;
    }
  }
}
