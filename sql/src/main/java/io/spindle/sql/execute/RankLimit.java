package io.spindle.sql.execute;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.WindowFunction;
import io.spindle.sql.expr.WindowFunction.Ranking;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.operator.window.RankLimitOperator;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.WindowCall;
import io.spindle.sql.plan.WindowPlan;
import io.spindle.sql.support.Lists;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A filter that keeps only the first places of each partition of the window below it. */
record RankLimit(WindowPlan window, int places, boolean dense) {
  private static final Set<WindowFunction> BY_EARLIER_ROWS =
      Set.of(Ranking.ROW_NUMBER, Ranking.RANK, Ranking.DENSE_RANK);

  /** Null unless later rows can be dropped early without changing what the filter lets through. */
  static @Nullable RankLimit of(Filter filter) {
    if (!(filter.child() instanceof WindowPlan window)
        || window.orderBy().isEmpty()
        || !RankLimitOperator.canJudge(window.orderBy().get(0))
        || !Lists.all(window.expressions(), Exprs::isDeterministic)
        || !Exprs.isDeterministic(filter.condition())
        || !Lists.all(window.calls(), call -> BY_EARLIER_ROWS.contains(call.function()))) {
      return null;
    }
    for (Expr term : And.termsOf(filter.condition())) {
      for (WindowCall call : window.calls()) {
        long places = upperBound(term, call.output());
        if (places > 0 && places <= RankLimitOperator.MAX_LIMIT) {
          return new RankLimit(window, (int) places, call.function() == Ranking.DENSE_RANK);
        }
      }
    }
    return null;
  }

  /** Zero if the condition sets none. */
  private static long upperBound(Expr condition, Attribute rank) {
    if (condition instanceof Comparison comparison
        && comparison.left().equals(rank)
        && comparison.right() instanceof Literal bound
        && !bound.isNull()) {
      return switch (comparison.kind()) {
        case EQUAL, AT_MOST -> bound.longValue();
        case LESS -> bound.longValue() - 1;
        default -> 0;
      };
    }
    return 0;
  }

  Operator operatorFor(Flow input) {
    return new RankLimitOperator(
        input.columns(), window.partitionBy(), window.orderBy().get(0), places, dense);
  }
}
