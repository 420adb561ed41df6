package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Expand;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Layout;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Computes ROLLUP, CUBE and GROUPING SETS from the finest groups, where those are far fewer than
 * the rows, so that it is the groups that are copied for each set.
 */
final class GroupingSets {
  private static final double WORTHWHILE_SHRINKAGE = 2;

  private final AttributeIds ids;
  private final Estimator estimator;

  GroupingSets(AttributeIds ids, Estimator estimator) {
    this.ids = ids;
    this.estimator = estimator;
  }

  Plan apply(Plan plan) {
    return Plans.transformUp(
        plan, node -> node instanceof Aggregate aggregate ? fromFinestGroups(aggregate) : node);
  }

  private Plan fromFinestGroups(Aggregate aggregate) {
    if (!(aggregate.child() instanceof Expand expand
        && expand.variants().size() > 1
        && Lists.all(expand.expressions(), Exprs::isDeterministic))) {
      return aggregate;
    }
    List<Attribute> columns = expand.child().output();
    Set<Attribute> read = new HashSet<>(aggregate.keys());
    expand.expressions().forEach(expr -> Exprs.addReferences(expr, read));
    List<Attribute> keys = Lists.filter(columns, read::contains);
    Estimate rows = estimator.of(expand.child());
    if (keys.isEmpty()
        // Grouping would turn -0.0 into 0.0 before an expression of it is computed.
        || Lists.any(
            keys,
            key -> Layout.of(key.type()) != Layout.INTEGER && Layout.of(key.type()) != Layout.BYTES)
        || !Lists.all(aggregate.calls(), call -> AggregatePushDown.canRunEarly(call, columns))
        || rows.groups(keys) * WORTHWHILE_SHRINKAGE > rows.rows()) {
      return aggregate;
    }
    return AggregatePushDown.inTwoSteps(
        aggregate,
        expand.child(),
        keys,
        groups -> new Expand(groups, expand.variants(), expand.added()),
        ids);
  }
}
