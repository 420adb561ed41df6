package io.spindle.sql.operator.aggregate;

import io.spindle.sql.operator.Execution;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.task.MemoryAccount;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a shuffle by aggregating before it, as far as that pays. It never spills: it passes its
 * groups on and starts again.
 *
 * <p>The first groups show what kind of input this is. If equal keys come together, a table that
 * stays in cache does as well as any. If they come at random, the share of repeats tells how many
 * there are; when no table could hold them, rows pass through ungrouped for a while.
 */
final class PartialAggregation {
  private static final int CACHED_GROUPS = 1 << 15;
  private static final int MAX_GROUPS = 1 << 21;
  private static final int BATCHES_PASSED_THROUGH = 256;

  private final AggregateOperator aggregate;
  private final Intake intake;
  private final Batches input;
  private final int batchSize;
  private final MemoryAccount memory;
  private int expectedGroups;
  private int batchesToPass;
  private boolean ended;

  PartialAggregation(
      AggregateOperator aggregate, Intake intake, Batches input, Execution execution) {
    this.aggregate = aggregate;
    this.intake = intake;
    this.input = input;
    this.batchSize = execution.batchSize();
    this.memory = execution.openAllowance();
  }

  /** The states for the next stretch of input, or null once there is none. */
  @Nullable Batches nextRun() {
    Batch first = ended ? null : input.next();
    if (first == null) {
      memory.shrinkTo(0);
      return null;
    } else if (batchesToPass > 0) {
      batchesToPass--;
      return Batches.slices(GroupTable.statesOfEachRow(aggregate, intake, first), batchSize);
    }
    GroupTable table = new GroupTable(aggregate, expectedGroups);
    fill(table, first);
    return table.states(batchSize);
  }

  private void fill(GroupTable table, Batch first) {
    long rows = 0;
    long runs = 0;
    boolean judged = false;
    for (Batch batch = first; batch != null; batch = input.next()) {
      int before = table.size();
      int[] groups = table.add(batch, intake);
      rows += groups.length;
      runs += judged ? 0 : table.size() == before ? groups.length : countRuns(groups);
      if (table.size() >= MAX_GROUPS || !memory.tryHold(table.bytesNeeded())) {
        batchesToPass =
            table.size() >= CACHED_GROUPS && rows < 1.2 * table.size() ? BATCHES_PASSED_THROUGH : 0;
        return;
      } else if (!judged && table.size() >= CACHED_GROUPS) {
        judged = true;
        // Among n draws from N keys, about n^2 / 2N are repeats.
        if ((double) runs * runs / (2.0 * Math.max(1, runs - table.size())) > MAX_GROUPS / 2.0) {
          batchesToPass = rows < 1.2 * table.size() ? BATCHES_PASSED_THROUGH : 0;
          expectedGroups = CACHED_GROUPS + batchSize;
          return;
        }
      }
    }
    ended = true;
  }

  private static int countRuns(int[] groups) {
    int runs = 1;
    for (int row = 1; row < groups.length; row++) {
      runs += Integer.signum(groups[row] ^ groups[row - 1]);
    }
    return runs;
  }
}
