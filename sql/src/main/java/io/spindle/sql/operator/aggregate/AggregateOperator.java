package io.spindle.sql.operator.aggregate;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.plan.AggregateCall;
import io.spindle.sql.vector.Batches;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/**
 * Groups rows, in one step or in two with a shuffle between them.
 *
 * @param columns of the rows that are aggregated. A final step instead reads what a partial one
 *     gives: the keys, then each call's state.
 */
public record AggregateOperator(
    Step step, List<Attribute> columns, List<Attribute> keys, List<AggregateCall> calls)
    implements Operator {
  /** Which part of the work this is. */
  public enum Step {
    PARTIAL,
    FINAL,
    WHOLE
  }

  public List<DataType> stateTypes() {
    List<DataType> types = Exprs.types(keys);
    calls.forEach(call -> types.addAll(call.function().stateTypes()));
    return types;
  }

  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    Intake intake =
        step == Step.FINAL
            ? Intake.ofStates(this)
            : Intake.ofRows(this, execution.compiler(columns));
    return step == Step.PARTIAL
        ? Batches.concat(new PartialAggregation(this, intake, inputs.get(0), execution)::nextRun)
        : FinalAggregation.run(this, intake, inputs.get(0), 1, execution);
  }
}
