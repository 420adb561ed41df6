package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.support.Lists;
import java.util.List;
import java.util.function.UnaryOperator;

/** What to do with each kind of part of a plan node. */
public record Rewriter(
    UnaryOperator<Plan> onChild, UnaryOperator<Expr> onExpr, UnaryOperator<Attribute> onAttribute) {
  public Plan child(Plan child) {
    return onChild.apply(child);
  }

  public Expr expr(Expr expr) {
    return onExpr.apply(expr);
  }

  public Attribute attribute(Attribute attribute) {
    return onAttribute.apply(attribute);
  }

  public List<Expr> exprs(List<Expr> exprs) {
    return Lists.map(exprs, onExpr);
  }

  public List<Attribute> attributes(List<Attribute> attributes) {
    return Lists.map(attributes, onAttribute);
  }

  public List<SortKey> sortKeys(List<SortKey> keys) {
    return Lists.map(keys, key -> key.withExpr(expr(key.expr())));
  }
}
