package io.spindle.sql.execute;

import io.spindle.sql.exchange.Exchange;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.WindowPlan;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the aggregates and windows that a query has more than once, so that each runs only once.
 */
final class RepeatedPlans {
  private final Map<Plan, Integer> uses = new HashMap<>();
  private final Map<Plan, Exchange> stored = new HashMap<>();

  /** Scans and joins are left to repeat: they gain more from the run-time filters of each use. */
  private static boolean isWorthKeeping(Plan plan) {
    return plan instanceof Aggregate || plan instanceof WindowPlan;
  }

  void findIn(Plan plan) {
    if (isWorthKeeping(plan) && uses.merge(Plans.canonical(plan), 1, Integer::sum) > 1) {
      return;
    }
    plan.children().forEach(this::findIn);
    plan.expressions()
        .forEach(expr -> Plans.subqueriesOf(expr).forEach(subquery -> findIn(subquery.plan())));
  }

  /** Notes that {@code replacement} is what has become of a plan, with its subqueries run. */
  void replace(Plan original, Plan replacement) {
    if (isWorthKeeping(original) && uses.size() > 1) {
      uses.merge(
          Plans.canonical(replacement), uses.getOrDefault(Plans.canonical(original), 1), Math::max);
    }
  }

  /**
   * The rows of a repeated plan, which {@code compute} stores the first time; null for other plans.
   */
  @Nullable Flow read(Plan plan, Stages stages, Supplier<Exchange> compute) {
    Plan key = isWorthKeeping(plan) ? Plans.canonical(plan) : null;
    if (key == null || uses.getOrDefault(key, 1) < 2) {
      return null;
    }
    Exchange exchange = stored.get(key);
    if (exchange == null) {
      exchange = compute.get();
      stored.put(key, exchange);
    }
    return new Flow(stages.read(exchange).node(), plan.output());
  }
}
