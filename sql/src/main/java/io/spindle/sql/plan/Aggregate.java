package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.support.Lists;
import java.util.List;

/**
 * One row for each combination of keys, or exactly one row if there are no keys.
 *
 * @param keys different columns of the child, which come first in the output under the same ids
 */
public record Aggregate(Plan child, List<Attribute> keys, List<AggregateCall> calls)
    implements UnaryPlan {
  @Override
  public List<Attribute> output() {
    return Lists.concat(keys, Lists.map(calls, AggregateCall::output));
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Aggregate(
        rewriter.child(child),
        rewriter.attributes(keys),
        Lists.map(calls, call -> call.rewrite(rewriter)));
  }
}
