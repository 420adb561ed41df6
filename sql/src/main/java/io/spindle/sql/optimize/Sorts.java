package io.spindle.sql.optimize;

import io.spindle.sql.expr.Exprs;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.plan.WindowPlan;
import io.spindle.sql.support.Lists;

/**
 * Drops sorts whose order nothing can see, and moves limits down to the sorts that they shorten.
 */
final class Sorts {
  private Sorts() {}

  static Plan apply(Plan plan) {
    return visit(plan, true);
  }

  private static Plan visit(Plan plan, boolean orderMatters) {
    if (plan instanceof Sort sort && (!orderMatters || sort.keys().isEmpty())) {
      return visit(sort.child(), orderMatters);
    }
    boolean mattersBelow;
    if (!Lists.all(plan.expressions(), Exprs::isDeterministic)
        || plan instanceof Limit
        || plan instanceof Transform
        || plan instanceof Materialized
        || plan instanceof WindowPlan) {
      mattersBelow = true;
    } else if (plan instanceof Aggregate aggregate) {
      mattersBelow = Lists.any(aggregate.calls(), call -> call.function().dependsOnOrder());
    } else {
      mattersBelow =
          orderMatters && !(plan instanceof Join) && !(plan instanceof Sort sort && sort.global());
    }
    Plan visited = plan.mapChildren(child -> visit(child, mattersBelow));
    return visited instanceof Limit limit ? lower(limit) : visited;
  }

  private static Plan lower(Limit limit) {
    if (limit.count() == 0) {
      return Scan.empty(limit.output());
    } else if (limit.child() instanceof Limit inner
        && inner.offset() <= Limit.ALL - limit.offset()) {
      long remaining =
          inner.count() == Limit.ALL ? Limit.ALL : Math.max(0, inner.count() - limit.offset());
      return lower(
          new Limit(
              inner.child(), inner.offset() + limit.offset(), Math.min(limit.count(), remaining)));
    } else if (limit.child() instanceof Project project
        && (project.child() instanceof Sort || project.child() instanceof Limit)
        && Lists.all(project.expressions(), Exprs::isDeterministic)) {
      return project.mapChildren(child -> lower(new Limit(child, limit.offset(), limit.count())));
    }
    return limit.mapChildren(child -> firstRows(child, limit.end()));
  }

  private static Plan firstRows(Plan plan, long count) {
    if (plan instanceof Scan scan) {
      return new Scan(scan.table().firstRows(count), scan.columns(), scan.output());
    }
    return plan instanceof Project ? plan.mapChildren(child -> firstRows(child, count)) : plan;
  }
}
