package io.spindle.sql.optimize;

import io.spindle.sql.aggregate.Average;
import io.spindle.sql.aggregate.Count;
import io.spindle.sql.aggregate.Extreme;
import io.spindle.sql.aggregate.InTwoSteps;
import io.spindle.sql.aggregate.Sum;
import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Not;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.AggregateCall;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Aggregates one side of a join before the join, when all the aggregates read that side and its
 * join keys repeat often. The join then holds or shuffles a row for each key instead of them all.
 */
final class AggregatePushDown {
  private static final double WORTHWHILE_SHRINKAGE = 5;

  private final AttributeIds ids;
  private final Estimator estimator;

  AggregatePushDown(AttributeIds ids, Estimator estimator) {
    this.ids = ids;
    this.estimator = estimator;
  }

  Plan apply(Plan plan) {
    return Plans.transformUp(
        plan, node -> node instanceof Aggregate aggregate ? pushDown(aggregate) : node);
  }

  private Plan pushDown(Aggregate aggregate) {
    Plan input =
        aggregate.child() instanceof Project project && project.definitions().isEmpty()
            ? project.child()
            : aggregate.child();
    if (!(input instanceof Join join
        && join.type() == JoinType.LEFT
        && Exprs.isDeterministic(join.condition()))) {
      return aggregate;
    }
    List<Attribute> side = join.right().output();
    Set<Attribute> read = Exprs.references(join.condition());
    read.addAll(aggregate.keys());
    List<Attribute> keys = Lists.filter(side, read::contains);
    Estimate rows = estimator.of(join.right());
    if (keys.isEmpty()
        || !Lists.all(keys, key -> Layout.fitsLong(key.type()))
        || !Lists.all(aggregate.calls(), call -> canRunEarly(call, side) && ignoresPaddedRows(call))
        || rows.groups(keys) * WORTHWHILE_SHRINKAGE > rows.rows()
        || estimator.of(join).rows() * 2 < rows.rows()) {
      return aggregate;
    }
    return inTwoSteps(
        aggregate,
        join.right(),
        keys,
        groups -> join.with(join.left(), groups, join.condition()),
        ids);
  }

  /**
   * Aggregates {@code rows} by finer keys, takes those groups through what lay between, and merges
   * them.
   */
  static Plan inTwoSteps(
      Aggregate aggregate,
      Plan rows,
      List<Attribute> keys,
      UnaryOperator<Plan> between,
      AttributeIds ids) {
    List<AggregateCall> below = new ArrayList<>();
    List<AggregateCall> above = new ArrayList<>();
    for (AggregateCall call : aggregate.calls()) {
      AggregateCall partial =
          AggregateCall.of(new InTwoSteps(call.function(), true), call.arguments(), ids);
      Attribute state = partial.output().withNullable(true);
      below.add(partial);
      above.add(
          new AggregateCall(
              call.output(),
              new InTwoSteps(call.function(), false),
              List.of(state),
              false,
              new Not(new IsNull(state))));
    }
    return new Aggregate(between.apply(new Aggregate(rows, keys, below)), aggregate.keys(), above);
  }

  private static boolean ignoresPaddedRows(AggregateCall call) {
    return !call.arguments().isEmpty() && Lists.all(call.arguments(), Attribute.class::isInstance);
  }

  /** Whether a call reads only these columns, and can take its rows in any order. */
  static boolean canRunEarly(AggregateCall call, List<Attribute> columns) {
    AggregateFunction function = call.function();
    return (function instanceof Count
            || function instanceof Sum
            || function instanceof Average
            || function instanceof Extreme)
        && call.filter().equals(Literal.TRUE)
        && Lists.all(
            call.arguments(),
            argument ->
                Exprs.isDeterministic(argument) && columns.containsAll(Exprs.references(argument)));
  }
}
