package io.spindle.sql.operator.aggregate;

import io.spindle.sql.operator.BatchSpill;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.HashSpill;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.task.MemoryAccount;

/**
 * Aggregates a whole input. When memory runs out the groups' states go to disk, divided by key, and
 * each part is then merged in the same way.
 */
final class FinalAggregation {
  /** By now the input is in 65,536 parts, so what does not fit is a few giant groups. */
  private static final int MAX_ROUNDS = 4;

  private FinalAggregation() {}

  static Batches run(
      AggregateOperator aggregate, Intake intake, Batches input, int round, Execution execution) {
    MemoryAccount memory = execution.openMemory();
    GroupTable table = new GroupTable(aggregate, 0);
    HashSpill spill = null;
    for (Batch batch = input.next(); batch != null; batch = input.next()) {
      if (!memory.tryHold(table.bytesNeeded()) && table.size() > 1 && round <= MAX_ROUNDS) {
        spill =
            spill != null
                ? spill
                : new HashSpill(
                    aggregate.stateTypes(), round, new BatchSpill(execution), execution);
        write(aggregate, table, spill, execution);
        table = new GroupTable(aggregate, 0);
      }
      table.add(batch, intake);
    }
    if (spill == null) {
      return execution
          .killable(table.results(execution.batchSize()))
          .then(
              () -> {
                memory.shrinkTo(0);
                return Batches.empty();
              });
    }
    HashSpill parts = spill;
    write(aggregate, table, parts, execution);
    memory.shrinkTo(0);
    return parts.forEachPart(
        part -> run(aggregate, Intake.ofStates(aggregate), parts.read(part), round + 1, execution));
  }

  private static void write(
      AggregateOperator aggregate, GroupTable table, HashSpill spill, Execution execution) {
    Intake states = Intake.ofStates(aggregate);
    table.states(execution.batchSize()).forEach(batch -> spill.add(batch, states.keysOf(batch)));
  }
}
