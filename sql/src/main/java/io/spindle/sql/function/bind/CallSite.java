package io.spindle.sql.function.bind;

import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.value.Cell;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.jspecify.annotations.Nullable;

/** A call that is being compiled for a task. */
public record CallSite(Call call, Compiler compiler, Semantics semantics) {
  public Expr argument(int index) {
    return call.arguments().get(index);
  }

  public DataType type(int index) {
    return argument(index).type();
  }

  public DataType resultType() {
    return call.type();
  }

  public ZoneId zone() {
    return semantics.zone();
  }

  /** The zone whose clock a timestamp argument is read on: UTC for one that is local already. */
  public ZoneId zoneOf(int index) {
    return type(index) instanceof TimestampNTZType ? ZoneOffset.UTC : zone();
  }

  /** An argument's {@linkplain Values plain value}, if it is a constant other than null. */
  public @Nullable Object constant(int index) {
    return argument(index) instanceof Literal literal
        ? new Cell(literal.value(), 0, literal.type()).value()
        : null;
  }

  public Evaluator[] compileArguments() {
    return compiler.compileAll(call.arguments());
  }
}
