package io.spindle.sql.execute;

import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.vector.Batches;
import java.util.List;

/**
 * Passes on the batches of a table or an exchange, so that they are counted and timed like any
 * other's.
 */
record SourceOperator(String name, String details) implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    return inputs.get(0);
  }
}
