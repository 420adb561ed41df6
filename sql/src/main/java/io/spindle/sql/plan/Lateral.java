package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import java.util.List;

/** An inner or left join whose right side may mention the columns of its left side. */
public record Lateral(Join join) implements Plan {
  @Override
  public List<Attribute> output() {
    return join.output();
  }

  @Override
  public List<Plan> children() {
    return join.children();
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Lateral((Join) join.rewrite(rewriter));
  }
}
