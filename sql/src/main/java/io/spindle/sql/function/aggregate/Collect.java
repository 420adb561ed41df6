package io.spindle.sql.function.aggregate;

import static io.spindle.sql.type.Types.LONG;

import io.spindle.sql.aggregate.Growth;
import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Each group's values other than null, as an array in order of arrival.
 *
 * @param counted whether equal values are one struct of the value and its count, which a second
 *     argument adds to
 */
record Collect(DataType input, boolean counted) implements AggregateFunction {
  @Override
  public String name() {
    return counted ? "count_values" : "collect_list";
  }

  @Override
  public DataType type() {
    return new ArrayType(
        counted
            ? Types.struct(Types.field("value", input, false), Types.field("count", LONG, false))
            : input,
        false);
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public List<DataType> stateTypes() {
    return List.of(type());
  }

  @Override
  public GroupStates newStates() {
    return new Chains();
  }

  /** The values of all groups lie in one vector, each linked to the one before it in its group. */
  private final class Chains implements GroupStates {
    private final VectorBuilder values = VectorBuilder.of(input, 8);
    private final KeyTable distinct = new KeyTable(List.of(LONG, input), 8);
    private long[] counts = new long[0];
    private int[] previous = new int[0];
    private int[] last = new int[0];
    private int[] sizes = new int[0];
    private int entryCount;

    @Override
    public void grow(int groupCount) {
      last = Growth.toHold(last, groupCount);
      sizes = Growth.toHold(sizes, groupCount);
    }

    @Override
    public void add(int[] groups, Vector[] arguments) {
      int[] rows = Selections.where(Nulls.union(arguments, groups.length), false, groups.length);
      append(
          Selections.gather(groups, rows),
          arguments[0].gather(rows),
          counted ? arguments[1].gather(rows) : null);
    }

    @Override
    public void merge(int[] groups, Vector[] state) {
      ArrayVector arrays = ((ArrayVector) state[0]).compact();
      int[] owners = Selections.gather(groups, Values.rowsOfElements(arrays));
      if (counted && arrays.elements() instanceof StructVector entries) {
        append(owners, entries.field(0), entries.field(1));
      } else {
        append(owners, arrays.elements(), null);
      }
    }

    private void append(int[] groups, Vector given, @Nullable Vector weights) {
      if (weights == null) {
        values.addAll(given);
        for (int group : groups) {
          link(group);
        }
      } else if (groups.length > 0) {
        int[] entries =
            distinct.add(
                Batch.of(
                    groups.length,
                    FixedVector.of(Arrays.stream(groups).asLongStream().toArray()),
                    Equality.normalize(given, input)));
        counts = Growth.toHold(counts, distinct.size());
        for (int row = 0; row < groups.length; row++) {
          if (weights.asFixed().get(row) < 0) {
            throw SqlErrors.illegalArgument(
                "NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION",
                "A frequency cannot be negative, but one is %d.",
                weights.asFixed().get(row));
          }
          counts[entries[row]] += weights.asFixed().get(row);
        }
        FixedVector owners = distinct.keys().column(0).asFixed();
        while (entryCount < distinct.size()) {
          link((int) owners.get(entryCount));
        }
      }
    }

    private void link(int group) {
      previous = Growth.toHold(previous, entryCount + 1);
      previous[entryCount] = last[group];
      last[group] = entryCount++;
      sizes[group]++;
    }

    @Override
    public Vector[] state(int[] groups) {
      return new Vector[] {result(groups)};
    }

    @Override
    public Vector result(int[] groups) {
      int[] starts = new int[groups.length];
      int[] ends = new int[groups.length];
      int total = 0;
      for (int i = 0; i < groups.length; i++) {
        starts[i] = total;
        total = Math.addExact(total, sizes[groups[i]]);
        ends[i] = total;
      }
      int[] entries = new int[total];
      for (int i = 0; i < groups.length; i++) {
        for (int at = ends[i] - 1, entry = last[groups[i]];
            at >= starts[i];
            at--, entry = previous[entry]) {
          entries[at] = entry;
        }
      }
      Vector elements =
          !counted
              ? values.build().gather(entries)
              : new StructVector(
                  total,
                  new Vector[] {
                    distinct.keys().column(1).gather(entries),
                    FixedVector.of(Selections.gather(counts, entries))
                  },
                  null);
      return new ArrayVector(groups.length, elements, starts, ends, null);
    }

    @Override
    public long bytes() {
      return values.bytes()
          + distinct.bytes()
          + 8L * (counts.length + last.length)
          + 4L * previous.length;
    }
  }
}
