package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.support.Lists;
import java.util.List;

/**
 * All the rows of its children, whose columns have the output's types by position.
 *
 * @param output new attributes
 */
public record Union(List<Plan> children, List<Attribute> output) implements Plan {
  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Union(Lists.map(children, rewriter::child), rewriter.attributes(output));
  }
}
