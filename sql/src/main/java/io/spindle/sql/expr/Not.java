package io.spindle.sql.expr;

import java.util.List;

/** Logical negation; null stays null. */
public record Not(Expr child) implements Condition {
  @Override
  public List<Expr> children() {
    return List.of(child);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Not(children.get(0));
  }
}
