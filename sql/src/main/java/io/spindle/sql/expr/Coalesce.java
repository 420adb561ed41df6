package io.spindle.sql.expr;

import java.util.List;
import org.apache.spark.sql.types.DataType;

/** The first value that is not null. Later ones are not evaluated for that row. */
public record Coalesce(List<Expr> children, DataType type) implements Expr {
  @Override
  public boolean nullable() {
    return children.stream().allMatch(Expr::nullable);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Coalesce(children, type);
  }
}
