package io.spindle.sql.expr;

import java.util.List;
import org.apache.spark.sql.types.DataType;

/** An argument of a higher-order function, which compiles the body with the parameters added. */
public record Lambda(List<Attribute> parameters, Expr body) implements Expr {
  @Override
  public DataType type() {
    return body.type();
  }

  @Override
  public boolean nullable() {
    return body.nullable();
  }

  @Override
  public List<Expr> children() {
    return List.of(body);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Lambda(parameters, children.get(0));
  }
}
