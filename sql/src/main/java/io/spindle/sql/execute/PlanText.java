package io.spindle.sql.execute;

import io.spindle.sql.execute.JoinPolicy.Side;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.operator.join.RangeIndex;
import io.spindle.sql.optimize.Estimator;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.AggregateCall;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Expand;
import io.spindle.sql.plan.Hint;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinCondition;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Repartition;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.plan.Subquery;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.plan.WindowCall;
import io.spindle.sql.plan.WindowPlan;
import io.spindle.sql.support.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** A plan as an indented tree, for people. */
final class PlanText {
  private final Function<Join, String> strategyOf;
  private final Function<Plan, String> noteOn;
  private final StringBuilder text = new StringBuilder();

  /** For an optimised plan: with its estimates, and the strategies that they suggest. */
  PlanText(Estimator estimator, JoinPolicy policy) {
    this(
        join -> expectedStrategy(join, estimator, policy),
        plan -> String.format(Locale.ROOT, "  (~%,.0f rows)", estimator.of(plan).rows()));
  }

  private PlanText(Function<Join, String> strategyOf, Function<Plan, String> noteOn) {
    this.strategyOf = strategyOf;
    this.noteOn = noteOn;
  }

  static String asWritten(Plan plan) {
    return new PlanText(join -> "Join", unused -> "").of(plan);
  }

  String of(Plan plan) {
    append(plan, "", "");
    return text.toString();
  }

  private void append(Plan plan, String branch, String indent) {
    text.append(branch).append(describe(plan)).append(noteOn.apply(plan)).append('\n');
    for (Expr expr : plan.expressions()) {
      for (Subquery subquery : Plans.subqueriesOf(expr)) {
        append(subquery.plan(), indent + ":  subquery: ", indent + ":            ");
      }
    }
    List<Plan> children = plan.children();
    for (int i = 0; i < children.size(); i++) {
      boolean last = i == children.size() - 1;
      append(children.get(i), indent + (last ? "+- " : ":- "), indent + (last ? "   " : ":  "));
    }
  }

  private String describe(Plan plan) {
    if (plan instanceof Scan scan) {
      return "Scan " + scan.table().describe() + " " + list(scan.output());
    } else if (plan instanceof Project project) {
      Map<Attribute, Expr> defined =
          Lists.zip(
              Lists.map(project.definitions(), Definition::attribute),
              Lists.map(project.definitions(), Definition::expr));
      List<String> parts =
          Lists.map(
              Lists.filter(project.output(), column -> !defined.containsKey(column)), ExprText::of);
      defined.forEach(
          (column, expr) -> parts.add(ExprText.of(expr) + " AS " + ExprText.of(column)));
      return "Project " + parts;
    } else if (plan instanceof Join join) {
      String condition =
          join.condition().equals(Literal.TRUE) ? "" : " on " + ExprText.of(join.condition());
      return strategyOf.apply(join)
          + " "
          + join.type().name().toLowerCase(Locale.ROOT)
          + condition
          + (join.mark() == null ? "" : " AS " + ExprText.of(join.mark()));
    } else if (plan instanceof Aggregate aggregate) {
      return "HashAggregate by "
          + list(aggregate.keys())
          + " "
          + Lists.map(aggregate.calls(), PlanText::describe);
    } else if (plan instanceof Sort sort) {
      return (sort.global() ? "Sort " : "Sort within partitions ") + order(sort.keys());
    } else if (plan instanceof Limit limit) {
      return "Limit "
          + (limit.count() == Limit.ALL ? "all" : limit.count())
          + (limit.offset() > 0 ? " offset " + limit.offset() : "");
    } else if (plan instanceof WindowPlan window) {
      return "Window by "
          + list(window.partitionBy())
          + " order "
          + order(window.orderBy())
          + " "
          + list(Lists.map(window.calls(), WindowCall::output));
    } else if (plan instanceof Repartition repartition) {
      return "Repartition "
          + repartition.kind().name().toLowerCase(Locale.ROOT)
          + (repartition.count() > 0 ? " into " + repartition.count() : "")
          + (repartition.keys().isEmpty() ? "" : " " + list(plan.expressions()));
    } else if (plan instanceof Expand expand) {
      return "Expand "
          + Lists.map(expand.variants(), PlanText::list)
          + " AS "
          + list(expand.added());
    } else if (plan instanceof Transform transform) {
      return transform.name() + " " + list(transform.output());
    } else if (plan instanceof Hint hint) {
      return "Hint " + hint.strategy().name().toLowerCase(Locale.ROOT);
    }
    return (plan.getClass().getSimpleName()
            + " "
            + String.join(", ", Lists.map(plan.expressions(), ExprText::of)))
        .strip();
  }

  static String describe(AggregateCall call) {
    return call.function().name()
        + "("
        + (call.distinct() ? "DISTINCT " : "")
        + String.join(", ", Lists.map(call.arguments(), ExprText::of))
        + ")"
        + (call.filter().equals(Literal.TRUE) ? "" : " FILTER " + ExprText.of(call.filter()))
        + " AS "
        + ExprText.of(call.output());
  }

  static String list(List<? extends Expr> exprs) {
    return Lists.map(exprs, ExprText::of).toString();
  }

  static String order(List<SortKey> keys) {
    return Lists.map(
            keys,
            key ->
                ExprText.of(key.expr())
                    + (key.ascending() ? "" : " DESC")
                    + (key.ascending() == key.nullsFirst()
                        ? ""
                        : key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST"))
        .toString();
  }

  private static String expectedStrategy(Join join, Estimator estimator, JoinPolicy policy) {
    Side left = JoinPolicy.sideOf(join, true, estimator);
    Side right = JoinPolicy.sideOf(join, false, estimator);
    Side lighter = JoinPolicy.lighter(join.type(), left, right);
    JoinCondition condition = JoinCondition.of(join);
    boolean hasKeys = !condition.keys().isEmpty();
    String kind =
        hasKeys
            ? "HashJoin"
            : RangeIndex.usableTerms(
                        condition.residual(), join.left().output(), join.right().output())
                    .isEmpty()
                ? "NestedLoopJoin"
                : "RangeJoin";
    for (Side side : List.of(lighter, lighter.isLeft() ? right : left)) {
      if (policy.broadcasts(join.type(), hasKeys, side, side.isLeft() ? right : left)) {
        return "Broadcast" + kind + (side.isLeft() ? " (left held)" : " (right held)");
      }
    }
    return !hasKeys
        ? kind
        : policy.merges(join.type(), left, right) ? "SortMergeJoin" : "ShuffledHashJoin";
  }
}
