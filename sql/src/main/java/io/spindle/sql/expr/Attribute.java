package io.spindle.sql.expr;

import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** A column, known by its number alone: two attributes with one id are equal. */
public record Attribute(long id, String name, DataType type, boolean nullable) implements Expr {
  public Attribute withName(String newName) {
    return new Attribute(id, newName, type, nullable);
  }

  public Attribute withNullable(boolean canBeNull) {
    return canBeNull == nullable ? this : new Attribute(id, name, type, canBeNull);
  }

  @Override
  public List<Expr> children() {
    return List.of();
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Attribute attribute && attribute.id == id;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id);
  }
}
