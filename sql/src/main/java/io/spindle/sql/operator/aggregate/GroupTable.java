package io.spindle.sql.operator.aggregate;

import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Groups in memory, with the state of each aggregate. */
final class GroupTable {
  private final Grouper grouper;
  private final GroupStates[] states;

  /**
   * Stretches of groups in the order of their first rows, by the least of their numbers. Only those
   * are here in which a collision of hashes made the numbers come in another order.
   */
  private final Map<Integer, int[]> reordered = new HashMap<>();

  GroupTable(AggregateOperator aggregate, int expectedGroups) {
    grouper = new Grouper(Exprs.types(aggregate.keys()), expectedGroups);
    states = newStates(aggregate, Math.max(1, expectedGroups));
  }

  private static GroupStates[] newStates(AggregateOperator aggregate, int groupCount) {
    GroupStates[] states = new GroupStates[aggregate.calls().size()];
    for (int i = 0; i < states.length; i++) {
      states[i] = aggregate.calls().get(i).function().newStates();
      states[i].grow(groupCount);
    }
    return states;
  }

  /** The keys and states of a batch whose every row is taken as a group of its own. */
  static Batch statesOfEachRow(AggregateOperator aggregate, Intake intake, Batch batch) {
    GroupStates[] states = newStates(aggregate, batch.size());
    int[] groups = Selections.range(0, batch.size());
    intake.update(states, groups, batch);
    return intake.keysOf(batch).beside(statesOf(states, groups));
  }

  /** Returns each row's group. */
  int[] add(Batch batch, Intake intake) {
    int before = size();
    int[] groups = grouper.groupsOf(intake.keysOf(batch));
    if (size() > before && !ascends(groups, before)) {
      reordered.put(before, Selections.gather(groups, firstRows(groups, before)));
    }
    for (GroupStates each : states) {
      each.grow(size());
    }
    intake.update(states, groups, batch);
    return groups;
  }

  private static boolean ascends(int[] groups, int firstNew) {
    int next = firstNew;
    int skipped = 0;
    for (int group : groups) {
      skipped |= next - group;
      next = Math.max(next, group + 1);
    }
    return skipped >= 0;
  }

  /**
   * The first row of each group that the last batch added to the {@code before} that there were.
   */
  int[] firstRows(int[] groups, int before) {
    int[] rows = new int[size() - before];
    boolean[] seen = new boolean[rows.length];
    for (int row = 0, count = 0; count < rows.length; row++) {
      if (groups[row] >= before && !seen[groups[row] - before]) {
        seen[groups[row] - before] = true;
        rows[count++] = row;
      }
    }
    return rows;
  }

  int size() {
    return grouper.size();
  }

  /** Includes room for the next growth, when old and new arrays exist together. */
  long bytesNeeded() {
    long total = grouper.bytes();
    for (GroupStates each : states) {
      total += each.bytes();
    }
    return 2 * total;
  }

  Batches states(int batchSize) {
    return emit(batchSize, groups -> statesOf(states, groups));
  }

  private static Batch statesOf(GroupStates[] states, int[] groups) {
    List<Vector> columns = new ArrayList<>();
    for (GroupStates each : states) {
      Collections.addAll(columns, each.state(groups));
    }
    return Batch.of(groups.length, columns.toArray(new Vector[0]));
  }

  Batches results(int batchSize) {
    return emit(
        batchSize,
        groups ->
            Batch.lazy(
                groups.length,
                states.length,
                (call, rows) ->
                    states[call].result(rows == null ? groups : Selections.gather(groups, rows))));
  }

  /** The groups in the order of their first rows. */
  private Batches emit(int batchSize, Function<int[], Batch> values) {
    Batch keys = grouper.keys();
    int[] order = Selections.range(0, keys.size());
    reordered.forEach((first, groups) -> System.arraycopy(groups, 0, order, first, groups.length));
    return new Batches() {
      private int next;

      @Override
      public @Nullable Batch next() {
        int[] groups = Arrays.copyOfRange(order, next, Math.min(order.length, next + batchSize));
        next += groups.length;
        return groups.length == 0 ? null : keys.gather(groups).beside(values.apply(groups));
      }
    };
  }
}
