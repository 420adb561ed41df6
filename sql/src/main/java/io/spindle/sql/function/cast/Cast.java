package io.spindle.sql.function.cast;

import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Operation;
import io.spindle.sql.type.CastRules;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.vector.Vector;
import java.util.function.UnaryOperator;

/** Converts its one argument to the call's type. */
public record Cast(Semantics semantics) implements Operation {
  @Override
  public String name() {
    return semantics.mode() == Semantics.Mode.TRY ? "try_cast" : "cast";
  }

  @Override
  public Evaluator compile(Call call, Compiler compiler) {
    Expr source = call.arguments().get(0);
    Evaluator input = compiler.compile(source);
    UnaryOperator<Vector> caster = Casters.of(source.type(), call.type(), semantics);
    return batch -> caster.apply(input.evaluate(batch));
  }

  @Override
  public boolean propagatesNull() {
    return true;
  }

  @Override
  public boolean canFail(Call call) {
    return (semantics.ansi()
            || (semantics.legacy()
                && Conversions.failsInLegacyMode(call.arguments().get(0).type(), call.type())))
        && !CastRules.alwaysSucceeds(call.arguments().get(0).type(), call.type());
  }
}
