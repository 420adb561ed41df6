package io.spindle.sql.operator;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Vector;
import java.util.List;

/** Computes definitions in turn. Columns that only pass through stay lazy. */
public record ProjectOperator(
    List<Attribute> columns, List<Definition> definitions, List<Attribute> output)
    implements Operator {
  @Override
  public boolean readsByPosition() {
    return Lists.any(definitions, definition -> !Exprs.isDeterministic(definition.expr()));
  }

  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    ExprCompiler compiler =
        execution.compiler(Lists.concat(columns, Lists.map(definitions, Definition::attribute)));
    Evaluator[] evaluators = compiler.compileAll(Lists.map(definitions, Definition::expr));
    int[] kept = compiler.positionsOf(output);
    return FailingLate.map(
        inputs.get(0),
        Lists.map(definitions, Definition::expr),
        batch -> {
          Vector[] computed = new Vector[evaluators.length];
          Batch all = batch.beside(Batch.of(batch.size(), computed));
          for (int i = 0; i < computed.length; i++) {
            computed[i] = evaluators[i].evaluate(all);
          }
          return all.project(kept);
        });
  }
}
