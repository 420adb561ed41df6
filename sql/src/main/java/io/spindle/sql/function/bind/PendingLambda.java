package io.spindle.sql.function.bind;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Lambda;
import io.spindle.sql.type.SqlErrors;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;

/** A lambda argument whose body is resolved once the function has said what its parameters are. */
public record PendingLambda(int arity, Function<List<StructField>, Lambda> resolver)
    implements Expr {
  @Override
  public DataType type() {
    throw SqlErrors.analysis(
        "INVALID_LAMBDA_FUNCTION_CALL.NON_HIGHER_ORDER_FUNCTION",
        "A lambda was passed where a value is needed. Only functions such as transform and filter take lambdas.");
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public List<Expr> children() {
    return List.of();
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return this;
  }
}
