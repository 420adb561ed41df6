package io.spindle.sql.execute;

import io.spindle.sql.exchange.Exchange;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.optimize.Estimate;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.WindowPlan;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Layout;
import java.util.Collection;
import java.util.List;

/**
 * What one side of a join, already computed, lets the other side drop early: every row whose {@code
 * value} is null or is not among the source's keys. Applying it is optional.
 *
 * @param keyDomain how many values the source's key could have had
 * @param repeatable whether the source would have the same keys if it were computed again, without
 *     which the driver must not build them into a plan
 * @param mayPad whether it may drop a row's match, so that an outer join pads a row that is dropped
 *     later. It may not once it has passed something that could fail on such a row.
 */
record RuntimeFilter(
    Expr value,
    Exchange source,
    Expr sourceKey,
    double keyDomain,
    boolean repeatable,
    boolean mayPad) {
  /** The same demand on an expression that is known to be equal. */
  RuntimeFilter on(Expr other) {
    return new RuntimeFilter(other, source, sourceKey, keyDomain, repeatable, mayPad);
  }

  /** The filters as they are below a node. */
  static List<RuntimeFilter> below(Plan node, List<RuntimeFilter> filters) {
    return filters.isEmpty() || !canFail(node)
        ? filters
        : Lists.map(
            filters,
            each ->
                new RuntimeFilter(
                    each.value,
                    each.source,
                    each.sourceKey,
                    each.keyDomain,
                    each.repeatable,
                    false));
  }

  /** An aggregate or a window counts if a user's code may be in it. */
  static boolean canFail(Plan node) {
    return node instanceof WindowPlan
        || (node instanceof Aggregate aggregate
            && Lists.any(aggregate.calls(), call -> call.function().dependsOnOrder()))
        || Lists.any(node.expressions(), Exprs::canFail);
  }

  boolean reads(Collection<Attribute> columns) {
    return columns.containsAll(Exprs.references(value));
  }

  /** The share of some rows that it is expected to keep. */
  double selectivity(Estimate rows) {
    return Math.min(1, source.rows() / Math.min(keyDomain, rows.of(value).domain()));
  }

  /** The share of some rows that all the filters together are expected to keep. */
  static double selectivity(List<RuntimeFilter> filters, Estimate rows) {
    double share = 1;
    for (RuntimeFilter filter : filters) {
      share *= filter.selectivity(rows);
    }
    return share;
  }

  /** Conditions that a table can skip data by. */
  List<Expr> bounds() {
    List<Literal> range =
        repeatable && value instanceof Attribute && Layout.fitsLong(value.type())
            ? source.rangeOf(sourceKey)
            : List.of();
    return range.isEmpty()
        ? List.of()
        : List.of(
            new Comparison(Comparison.Kind.AT_LEAST, value, range.get(0)),
            new Comparison(Comparison.Kind.AT_MOST, value, range.get(1)));
  }
}
