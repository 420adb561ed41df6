package io.spindle.sql.optimize;

import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.Vector;
import java.util.List;

/**
 * A copy of a condition that can fail, for rows that the query would not show it. Where it does
 * fail it lets the whole batch through, and leaves the verdict to the original.
 */
record EarlyTest() implements Operation {
  static Expr of(Expr condition) {
    return new Call(new EarlyTest(), List.of(condition), condition.type(), condition.nullable());
  }

  /** The condition that a term copies, or else the term itself. */
  static Expr original(Expr term) {
    return term instanceof Call call && call.operation() instanceof EarlyTest
        ? call.arguments().get(0)
        : term;
  }

  /**
   * Whether it is one whose condition can no longer fail, as when a subquery's value has been
   * folded in. Bare, that condition can skip files.
   */
  static boolean isNeedless(Expr term) {
    return term instanceof Call call
        && call.operation() instanceof EarlyTest
        && !Exprs.canFail(original(term));
  }

  @Override
  public String name() {
    return "early_test";
  }

  @Override
  public boolean hidesFailures() {
    return true;
  }

  @Override
  public Evaluator compile(Call call, Compiler compiler) {
    Evaluator condition = compiler.compile(call.arguments().get(0));
    Evaluator all = compiler.compile(Literal.TRUE);
    return batch -> {
      Vector verdicts = SqlErrors.unlessValueFails(() -> condition.evaluate(batch));
      return verdicts != null ? verdicts : all.evaluate(batch);
    };
  }
}
