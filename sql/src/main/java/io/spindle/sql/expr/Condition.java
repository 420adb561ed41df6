package io.spindle.sql.expr;

import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/** An expression of boolean type. */
public interface Condition extends Expr {
  @Override
  default DataType type() {
    return DataTypes.BooleanType;
  }

  @Override
  default boolean nullable() {
    for (Expr child : children()) {
      if (child.nullable()) {
        return true;
      }
    }
    return false;
  }
}
