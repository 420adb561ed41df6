package io.spindle.sql.expr;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Hashing;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * A constant.
 *
 * @param value a vector of one row, which is not a dictionary
 */
public record Literal(Vector value, DataType type) implements Expr {
  public static final Literal TRUE = ofLong(1, DataTypes.BooleanType);
  public static final Literal FALSE = ofLong(0, DataTypes.BooleanType);

  /** A copy of one row of a vector. */
  public static Literal of(Vector vector, int row, DataType type) {
    VectorBuilder copy = VectorBuilder.of(type, 1);
    copy.add(vector, row);
    return new Literal(copy.build(), type);
  }

  /** A value as a {@link FixedVector} holds it. */
  public static Literal ofLong(long value, DataType type) {
    return new Literal(FixedVector.of(value), type);
  }

  public static Literal of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  public static Literal ofString(String value) {
    return new Literal(BytesVector.of(value.getBytes(UTF_8)), DataTypes.StringType);
  }

  public static Literal ofNull(DataType type) {
    return new Literal(Vector.ofNulls(type, 1), type);
  }

  public boolean isNull() {
    return value.isNull(0);
  }

  public long longValue() {
    return value.asFixed().get(0);
  }

  public String stringValue() {
    return value.asBytes().stringAt(0);
  }

  @Override
  public boolean nullable() {
    return isNull();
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
    return other instanceof Literal literal
        && type.equals(literal.type)
        && Equality.equal(value, 0, literal.value, 0);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(Hashing.digest(value, 0));
  }
}
