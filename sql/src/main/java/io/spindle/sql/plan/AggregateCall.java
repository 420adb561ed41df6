package io.spindle.sql.plan;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import java.io.Serializable;
import java.util.List;

/**
 * One aggregate of an {@link Aggregate}.
 *
 * @param arguments none for {@code count(*)}
 * @param filter {@link Literal#TRUE} unless it has a FILTER clause
 */
public record AggregateCall(
    Attribute output,
    AggregateFunction function,
    List<Expr> arguments,
    boolean distinct,
    Expr filter)
    implements Serializable {
  /** A call without DISTINCT or FILTER, with a new attribute. */
  public static AggregateCall of(
      AggregateFunction function, List<Expr> arguments, AttributeIds ids) {
    return new AggregateCall(
        ids.fresh(function.name(), function.type(), function.nullable()),
        function,
        arguments,
        false,
        Literal.TRUE);
  }

  AggregateCall rewrite(Rewriter rewriter) {
    return new AggregateCall(
        rewriter.attribute(output),
        function,
        rewriter.exprs(arguments),
        distinct,
        rewriter.expr(filter));
  }
}
