package io.spindle.sql.aggregate;

import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import org.apache.spark.sql.types.DataType;

/** Keeps one value of any type for each group. Its state is the value and whether there is one. */
public final class ChosenValues implements GroupStates {
  private final DataType type;
  private final boolean ignoreNulls;
  private final Preference preference;

  /** Row 0 is null. A value that is replaced stays until such values are the majority. */
  private VectorBuilder values;

  private int[] chosen = new int[0];

  /** For each group, one more than its best row in the batch being added; otherwise 0. */
  private int[] candidates = new int[0];

  private long bytesWhenCompacted;

  /** Decides between two values of a group. */
  @FunctionalInterface
  public interface Preference {
    /** Whether a value that came later replaces the one that is held. */
    boolean replaces(Vector given, int row, Vector held, int heldRow);
  }

  public ChosenValues(DataType type, boolean ignoreNulls, Preference preference) {
    this.type = type;
    this.ignoreNulls = ignoreNulls;
    this.preference = preference;
    this.values = VectorBuilder.of(type, 8);
    values.addNull();
  }

  @Override
  public void grow(int groupCount) {
    chosen = Growth.toHold(chosen, groupCount);
    candidates = Growth.toHold(candidates, groupCount);
  }

  @Override
  public void add(int[] groups, Vector[] arguments) {
    offer(groups, arguments[0], Selections.range(0, groups.length));
  }

  @Override
  public void merge(int[] groups, Vector[] state) {
    Evaluator isChosen = batch -> state[1];
    offer(groups, state[0], isChosen.select(Batch.of(groups.length)));
  }

  private void offer(int[] groups, Vector given, int[] offered) {
    int[] rows = ignoreNulls ? Selections.withoutNulls(offered, given.nulls()) : offered;
    for (int row : rows) {
      int best = candidates[groups[row]] - 1;
      if (best < 0 || preference.replaces(given, row, given, best)) {
        candidates[groups[row]] = row + 1;
      }
    }
    Vector held = values.build();
    int[] winners = new int[rows.length];
    int count = 0;
    for (int row : rows) {
      int group = groups[row];
      if (candidates[group] == row + 1) {
        candidates[group] = 0;
        if (chosen[group] == 0 || preference.replaces(given, row, held, chosen[group])) {
          chosen[group] = held.size() + count;
          winners[count++] = row;
        }
      }
    }
    values.addAll(given.gather(Selections.trim(winners, count)));
    if (values.size() > 2L * chosen.length + 8 && values.bytes() > 2 * bytesWhenCompacted) {
      compact();
    }
  }

  private void compact() {
    Vector live = values.build().gather(chosen);
    values = VectorBuilder.of(type, chosen.length + 1);
    values.addNull();
    values.addAll(live);
    for (int group = 0; group < chosen.length; group++) {
      chosen[group] = chosen[group] == 0 ? 0 : group + 1;
    }
    bytesWhenCompacted = values.bytes();
  }

  @Override
  public Vector[] state(int[] groups) {
    long[] has = new long[groups.length];
    for (int i = 0; i < has.length; i++) {
      has[i] = Integer.signum(chosen[groups[i]]);
    }
    return new Vector[] {result(groups), FixedVector.of(has)};
  }

  @Override
  public Vector result(int[] groups) {
    return values.build().gather(Selections.gather(chosen, groups));
  }

  @Override
  public long bytes() {
    return values.bytes() + 8L * chosen.length;
  }
}
