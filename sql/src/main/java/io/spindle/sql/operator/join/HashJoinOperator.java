package io.spindle.sql.operator.join;

import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.vector.Batches;
import java.util.List;

/** Joins a task's probe input with its own build input, spilling if need be. */
public record HashJoinOperator(JoinSpec join) implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    return new SpillingJoin(join, execution).join(inputs.get(0), inputs.get(1));
  }
}
