package io.spindle.sql.execute;

import io.spindle.sql.expr.And;
import io.spindle.sql.operator.ExplodeOperator;
import io.spindle.sql.operator.FilterOperator;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.operator.ProjectOperator;
import io.spindle.sql.operator.aggregate.AggregateOperator;
import io.spindle.sql.operator.join.BroadcastJoinOperator;
import io.spindle.sql.operator.join.HashJoinOperator;
import io.spindle.sql.operator.join.JoinSpec;
import io.spindle.sql.operator.join.KeyFilterOperator;
import io.spindle.sql.operator.join.MergeJoinOperator;
import io.spindle.sql.operator.sort.SortOperator;
import io.spindle.sql.operator.window.RankLimitOperator;
import io.spindle.sql.operator.window.WindowOperator;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.support.Lists;
import java.util.Locale;

/** An operator as the pages show it. */
final class OperatorText {
  private OperatorText() {}

  static String nameOf(Operator operator) {
    String name =
        operator instanceof SourceOperator source
            ? source.name()
            : operator.getClass().getSimpleName().replace("Operator", "");
    return operator instanceof AggregateOperator aggregate
            && aggregate.step() == AggregateOperator.Step.PARTIAL
        ? "Partial" + name
        : name;
  }

  static String detailsOf(Operator operator) {
    JoinSpec join =
        operator instanceof BroadcastJoinOperator broadcast
            ? broadcast.join()
            : operator instanceof HashJoinOperator hash
                ? hash.join()
                : operator instanceof MergeJoinOperator merge ? merge.join() : null;
    if (join != null) {
      return join.type().name().toLowerCase(Locale.ROOT)
          + " on "
          + ExprText.of(And.of(And.of(join.keys()), join.residual()));
    } else if (operator instanceof SourceOperator source) {
      return source.details();
    } else if (operator instanceof FilterOperator filter) {
      return ExprText.of(filter.condition());
    } else if (operator instanceof KeyFilterOperator filter) {
      return ExprText.of(filter.value()) + " among " + ExprText.of(filter.sourceKey());
    } else if (operator instanceof ProjectOperator project) {
      return PlanText.list(
          project.definitions().isEmpty()
              ? project.output()
              : Lists.map(project.definitions(), Definition::expr));
    } else if (operator instanceof AggregateOperator aggregate) {
      return "by "
          + PlanText.list(aggregate.keys())
          + " "
          + Lists.map(aggregate.calls(), PlanText::describe);
    } else if (operator instanceof SortOperator sort) {
      return PlanText.order(sort.keys())
          + (sort.limit() == Limit.ALL ? "" : " first " + sort.limit());
    } else if (operator instanceof RankLimitOperator top) {
      return "first " + top.limit() + " by " + PlanText.list(top.partitionBy());
    } else if (operator instanceof WindowOperator window) {
      return "by "
          + PlanText.list(window.partitionBy())
          + " order "
          + PlanText.order(window.orderBy());
    }
    return operator instanceof ExplodeOperator explode ? ExprText.of(explode.collection()) : "";
  }
}
