package io.spindle.sql.function.bind;

import io.spindle.sql.expr.Expr;

/** Checks and coerces a call's arguments, and gives the expression that computes it. */
@FunctionalInterface
public interface ScalarFunction {
  Expr bind(Arguments arguments);
}
