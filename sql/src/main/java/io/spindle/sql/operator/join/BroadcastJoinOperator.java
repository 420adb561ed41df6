package io.spindle.sql.operator.join;

import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.StructBuilder;
import io.spindle.task.StageValue;
import java.util.List;

/**
 * Joins with a whole build input that was measured and found to fit. One task on each executor
 * reads it, and the others share its table.
 *
 * @param tableKey tells this table from the stage's other shared values
 */
public record BroadcastJoinOperator(JoinSpec join, long tableKey, int expectedRows)
    implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    JoinTable table =
        execution
            .task()
            .services()
            .shared(
                tableKey,
                () -> {
                  StructBuilder rows = new StructBuilder(Exprs.types(join.build()), expectedRows);
                  inputs.get(1).forEach(rows::addAll);
                  JoinTable built = new JoinTable(join, rows.buildBatch(), true, execution);
                  return new StageValue<>(built, built.bytes());
                });
    return new Probe(join, table, execution).join(inputs.get(0), Probe.History.NONE);
  }
}
