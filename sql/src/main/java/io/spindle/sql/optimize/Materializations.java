package io.spindle.sql.optimize;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import java.util.HashMap;
import java.util.Map;

/** Inlines the {@link Materialized} plans that a query reads only once, so that rules can enter. */
final class Materializations {
  private Materializations() {}

  static Plan apply(Plan plan) {
    Map<Long, Integer> uses = new HashMap<>();
    count(plan, uses);
    return uses.isEmpty()
        ? plan
        : Plans.transformDeeply(
            plan,
            node ->
                node instanceof Materialized rows && uses.getOrDefault(rows.id(), 1) == 1
                    ? rows.child()
                    : node);
  }

  private static void count(Plan plan, Map<Long, Integer> uses) {
    if (plan instanceof Materialized rows && uses.merge(rows.id(), 1, Integer::sum) > 1) {
      return;
    }
    plan.children().forEach(child -> count(child, uses));
    for (Expr expr : plan.expressions()) {
      Plans.subqueriesOf(expr).forEach(subquery -> count(subquery.plan(), uses));
    }
  }
}
