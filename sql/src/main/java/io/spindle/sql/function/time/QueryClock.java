package io.spindle.sql.function.time;

import static io.spindle.sql.type.Types.TIMESTAMP;

import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.value.DateTimes;
import java.time.Instant;
import java.util.List;

/** The time at which a query starts. Until it is {@linkplain #fix fixed}, it must not be folded. */
public record QueryClock() implements Operation {
  static Expr now() {
    return new Call(new QueryClock(), List.of(), TIMESTAMP, false);
  }

  /**
   * Gives every reading of the clock in an expression one value, so that all rows and attempts
   * agree.
   */
  public static Expr fix(Expr expr, long micros) {
    return Exprs.transformUp(
        expr,
        part ->
            part instanceof Call call && call.operation() instanceof QueryClock
                ? Literal.ofLong(micros, TIMESTAMP)
                : part);
  }

  @Override
  public String name() {
    return "current_timestamp";
  }

  @Override
  public Evaluator compile(Call call, Compiler compiler) {
    return compiler.compile(fix(call, DateTimes.micros(Instant.now())));
  }

  @Override
  public boolean isFoldable() {
    return false;
  }

  @Override
  public boolean canFail(Call call) {
    return false;
  }
}
