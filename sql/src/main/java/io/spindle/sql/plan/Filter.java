package io.spindle.sql.plan;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Expr;
import java.util.Collection;

/** Keeps the rows whose condition is true. */
public record Filter(Plan child, Expr condition) implements UnaryPlan {
  /** The child itself if there are no terms. */
  public static Plan of(Plan child, Collection<Expr> terms) {
    return terms.isEmpty() ? child : new Filter(child, And.of(terms));
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Filter(rewriter.child(child), rewriter.expr(condition));
  }
}
