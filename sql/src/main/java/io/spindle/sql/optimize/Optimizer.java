package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.function.time.QueryClock;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.value.DateTimes;
import java.time.Instant;
import java.util.List;

/** Applies the rules, each once, in the order in which they make work for each other. */
public final class Optimizer {
  private final AttributeIds ids;
  private final Estimator estimator;

  public Optimizer(AttributeIds ids, Estimator estimator) {
    this.ids = ids;
    this.estimator = estimator;
  }

  /** The result has the same output. Its only subqueries are uncorrelated, and optimised too. */
  public Plan optimize(Plan analyzed) {
    Plan plan = Flattening.apply(atTime(analyzed, DateTimes.micros(Instant.now())));
    return refine(new Decorrelation(ids).apply(plan), analyzed.output());
  }

  private static Plan atTime(Plan plan, long micros) {
    return Plans.mapSubqueries(
        Plans.transformUp(plan, node -> node.mapExpressions(expr -> QueryClock.fix(expr, micros))),
        subquery -> subquery.withPlan(atTime(subquery.plan(), micros)));
  }

  private Plan refine(Plan decorrelated, List<Attribute> output) {
    Plan plan = Plans.transformUp(decorrelated, node -> node.mapExpressions(Simplification::apply));
    plan = FilterPushDown.apply(Flattening.apply(plan));
    plan = Sorts.apply(plan);
    plan = ColumnPruning.apply(plan, output);
    plan = new DistinctAggregates(ids).apply(plan);
    plan = new JoinOrder(estimator).apply(plan);
    plan = new GroupingSets(ids, estimator).apply(plan);
    plan = new AggregatePushDown(ids, estimator).apply(plan);
    plan = Flattening.apply(new Hoisting(ids).apply(plan));
    plan = FieldPruning.apply(Flattening.apply(ColumnPruning.apply(plan, output)));
    return Plans.mapSubqueries(
        plan, subquery -> subquery.withPlan(refine(subquery.plan(), subquery.plan().output())));
  }
}
