package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.support.Lists;
import java.util.List;

/**
 * Repeats each row once per variant, with that variant's values in added columns. Grouping sets are
 * an aggregate of this.
 */
public record Expand(Plan child, List<List<Expr>> variants, List<Attribute> added)
    implements UnaryPlan {
  @Override
  public List<Attribute> output() {
    return Lists.concat(child.output(), added);
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Expand(
        rewriter.child(child), Lists.map(variants, rewriter::exprs), rewriter.attributes(added));
  }
}
