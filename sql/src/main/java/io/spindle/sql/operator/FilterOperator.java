package io.spindle.sql.operator;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.vector.Batches;
import java.util.List;

/** Keeps the rows whose condition is true; false and null both drop the row. */
public record FilterOperator(List<Attribute> columns, Expr condition) implements Operator {
  @Override
  public boolean readsByPosition() {
    return !Exprs.isDeterministic(condition);
  }

  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    Evaluator test = execution.compiler(columns).compile(condition);
    return FailingLate.map(
        inputs.get(0), List.of(condition), batch -> batch.select(test.select(batch)));
  }
}
