package io.spindle.sql.function;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.Expr;
import java.util.List;

/** An aggregate, and the arguments that it needs. */
public record BoundAggregate(AggregateFunction function, List<Expr> arguments) {}
