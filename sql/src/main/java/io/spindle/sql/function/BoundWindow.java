package io.spindle.sql.function;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.WindowFunction;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/** A function for a window, and the arguments that it needs. */
public record BoundWindow(
    WindowFunction function, List<Expr> arguments, DataType type, boolean nullable) {}
