package io.spindle.sql.optimize;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Or;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Drops the rows of a {@link Materialized} plan that every reference filters out. */
final class SharedFilters {
  private SharedFilters() {}

  /**
   * @param terms what holds for all the rows that it uses
   */
  private record Reference(Materialized rows, List<Expr> terms) {
    Expr conditionOn(Materialized copy) {
      return Exprs.substitute(And.of(terms), Lists.zip(rows.output(), copy.output()));
    }
  }

  static Plan apply(Plan plan) {
    Map<Long, List<Reference>> references = new HashMap<>();
    collect(pushDeeply(plan), references);
    return Plans.transformDeeply(
        plan,
        node ->
            node instanceof Materialized rows
                ? filtered(rows, references.getOrDefault(rows.id(), List.of()))
                : node);
  }

  private static Plan pushDeeply(Plan plan) {
    return Plans.mapSubqueries(
        FilterPushDown.apply(plan), subquery -> subquery.withPlan(pushDeeply(subquery.plan())));
  }

  private static void collect(Plan plan, Map<Long, List<Reference>> references) {
    Plan source = plan;
    List<Expr> terms = List.of();
    if (plan instanceof Filter filter
        && filter.child() instanceof Materialized
        && Exprs.isDeterministic(filter.condition())
        && Plans.subqueriesOf(filter.condition()).isEmpty()) {
      source = filter.child();
      terms = Lists.filter(And.termsOf(filter.condition()), term -> !Exprs.canFail(term));
    }
    if (source instanceof Materialized rows) {
      references
          .computeIfAbsent(rows.id(), id -> new ArrayList<>())
          .add(new Reference(rows, terms));
    }
    Materializations.inputsOf(source).forEach(input -> collect(input, references));
  }

  private static Plan filtered(Materialized rows, List<Reference> references) {
    if (references.isEmpty() || Lists.any(references, each -> each.terms.isEmpty())) {
      return rows;
    }
    Expr wanted =
        Or.of(references.stream().map(each -> each.conditionOn(rows)).distinct().toList());
    return new Materialized(new Filter(rows.child(), wanted), rows.id());
  }
}
