package io.spindle.sql.execute;

import io.spindle.sql.vector.Batches;
import io.spindle.sql.operator.Execution;
import java.util.List;
import io.spindle.sql.operator.Operator;

/** Passes on the batches of a table or an exchange, so that they are counted and timed like any other's. */
record SourceOperator(String name, String details) implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    return inputs.get(0);
  }
}
