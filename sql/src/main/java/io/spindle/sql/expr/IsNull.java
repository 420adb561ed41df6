package io.spindle.sql.expr;

import java.util.List;

/** Whether a value is null. */
public record IsNull(Expr child) implements Condition {
  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public List<Expr> children() {
    return List.of(child);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new IsNull(children.get(0));
  }
}
