package io.spindle.sql.optimize;

import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.function.time.QueryClock;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.value.DateTimes;
import java.time.Instant;
import java.util.List;

/** Applies rules, each once, in the order in which they make work for each other. */
public final class Optimizer {
  private final AttributeIds ids;
  private final List<Rule> rules;

  public Optimizer(AttributeIds ids, List<Rule> rules) {
    this.ids = ids;
    this.rules = rules;
  }

  /** All the rules, for one query. */
  public static List<Rule> rules(AttributeIds ids, Estimator estimator) {
    Hoisting hoisting = new Hoisting(ids);
    Rule flattening = new Rule("flattening", false, Flattening::apply);
    Rule pruning =
        new Rule("column pruning", false, plan -> ColumnPruning.apply(plan, plan.output()));
    return List.of(
        new Rule(
            "simplification",
            false,
            plan -> Plans.transformUp(plan, node -> node.mapExpressions(Simplification::apply))),
        flattening,
        new Rule("filter push-down", false, FilterPushDown::apply),
        new Rule("sort removal", false, Sorts::apply),
        pruning,
        new Rule("random arguments", true, hoisting::randomArguments),
        new Rule("distinct aggregates", true, new DistinctAggregates(ids)::apply),
        new Rule("join order", false, new JoinOrder(estimator)::apply),
        new Rule("grouping sets", false, new GroupingSets(ids, estimator)::apply),
        new Rule("aggregate push-down", false, new AggregatePushDown(ids, estimator)::apply),
        new Rule("common parts", false, hoisting::commonParts),
        new Rule("keys", true, hoisting::keys),
        flattening,
        pruning,
        flattening,
        new Rule("field pruning", false, FieldPruning::apply));
  }

  /** The result has the same output. Its only subqueries are uncorrelated, and optimised too. */
  public Plan optimize(Plan analyzed) {
    long now = DateTimes.micros(Instant.now());
    Plan plan =
        Plans.transformDeeply(
            analyzed, node -> node.mapExpressions(expr -> QueryClock.fix(expr, now)));
    plan = Materializations.apply(new Decorrelation(ids).apply(Flattening.apply(plan)));
    return refine(Project.keep(plan, analyzed.output()));
  }

  private Plan refine(Plan decorrelated) {
    Plan plan = decorrelated;
    for (Rule rule : rules) {
      plan = rule.rewrite().apply(plan);
    }
    return Plans.mapSubqueries(plan, subquery -> subquery.withPlan(refine(subquery.plan())));
  }
}
