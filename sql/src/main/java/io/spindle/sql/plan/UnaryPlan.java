package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import java.util.List;

/** A plan with one child, whose columns it keeps unless it says otherwise. */
public interface UnaryPlan extends Plan {
  Plan child();

  @Override
  default List<Attribute> output() {
    return child().output();
  }

  @Override
  default List<Plan> children() {
    return List.of(child());
  }
}
