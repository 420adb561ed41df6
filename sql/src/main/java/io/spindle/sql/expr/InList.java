package io.spindle.sql.expr;

import java.util.ArrayList;
import java.util.List;

/** Whether a value equals any of the options, which have its type. */
public record InList(Expr value, List<Expr> options) implements Condition {
  @Override
  public List<Expr> children() {
    List<Expr> children = new ArrayList<>(options.size() + 1);
    children.add(value);
    children.addAll(options);
    return children;
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new InList(children.get(0), List.copyOf(children.subList(1, children.size())));
  }
}
