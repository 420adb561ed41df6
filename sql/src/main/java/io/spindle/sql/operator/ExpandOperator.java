package io.spindle.sql.operator;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import java.util.Iterator;
import java.util.List;

/** Repeats each batch once per variant, beside that variant's values. */
public record ExpandOperator(List<Attribute> columns, List<List<Expr>> variants)
    implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    List<Evaluator[]> compiled = Lists.map(variants, execution.compiler(columns)::compileAll);
    return inputs
        .get(0)
        .flatMap(
            batch -> {
              Iterator<Evaluator[]> remaining = compiled.iterator();
              return () ->
                  remaining.hasNext()
                      ? batch.beside(
                          Batch.of(batch.size(), Evaluator.evaluateAll(remaining.next(), batch)))
                      : null;
            });
  }
}
