package io.spindle.sql.operator;

import io.spindle.sql.plan.Transform;
import io.spindle.sql.vector.Batches;
import java.util.List;

/** Runs a {@link Transform}'s code. */
public record TransformOperator(Transform.Body body) implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    return body.apply(inputs.get(0), execution.partition(), execution.task());
  }
}
