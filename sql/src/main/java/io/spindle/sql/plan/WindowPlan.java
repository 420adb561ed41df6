package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.support.Lists;
import java.util.List;

/** Adds a column for each of some window functions that share their partitioning and order. */
public record WindowPlan(
    Plan child, List<Expr> partitionBy, List<SortKey> orderBy, List<WindowCall> calls)
    implements UnaryPlan {
  @Override
  public List<Attribute> output() {
    return Lists.concat(child.output(), Lists.map(calls, WindowCall::output));
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new WindowPlan(
        rewriter.child(child),
        rewriter.exprs(partitionBy),
        rewriter.sortKeys(orderBy),
        Lists.map(calls, call -> call.rewrite(rewriter)));
  }
}
