package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.WindowFunction;
import java.io.Serializable;
import java.util.List;

/** One function of a {@link WindowPlan}. Rankings and shifts ignore the frame. */
public record WindowCall(
    Attribute output, WindowFunction function, List<Expr> arguments, Frame frame)
    implements Serializable {
  WindowCall rewrite(Rewriter rewriter) {
    return new WindowCall(
        rewriter.attribute(output), function, rewriter.exprs(arguments), frame.rewrite(rewriter));
  }
}
