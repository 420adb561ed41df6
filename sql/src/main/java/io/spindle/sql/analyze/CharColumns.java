package io.spindle.sql.analyze;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Types;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * A table's CHAR columns are strings to a query, except that their padding does not count in
 * comparisons.
 */
public final class CharColumns {
  /** The key under which Spark keeps the declared type in a column's metadata. */
  private static final String DECLARED = "__CHAR_VARCHAR_TYPE_STRING";

  private static final Set<String> COMPARISONS =
      Set.of("=", "==", "<=>", "!=", "<>", "<", "<=", ">", ">=", "in", "between");

  private CharColumns() {}

  /** The schema, with the lengths of its CHAR columns noted where analysis finds them. */
  public static StructType marked(StructType schema) {
    return Types.struct(
        Lists.map(
            Arrays.asList(schema.fields()),
            field ->
                field.dataType() instanceof CharType type
                    ? new StructField(
                        field.name(),
                        type,
                        field.nullable(),
                        new MetadataBuilder()
                            .withMetadata(field.metadata())
                            .putString(DECLARED, type.simpleString())
                            .build())
                    : field));
  }

  /**
   * If a call compares a CHAR column with constants or with other such columns, all of them at one
   * length.
   */
  static List<Expr> padded(
      String function, List<Expr> arguments, Relation relation, Environment environment) {
    if (!COMPARISONS.contains(function)
        || !Lists.all(
            arguments,
            each -> each.type() instanceof StringType || each.type() instanceof NullType)) {
      return arguments;
    }
    List<Integer> lengths =
        Lists.map(
            arguments,
            each ->
                each instanceof Literal text
                    ? Integer.valueOf(text.isNull() ? 0 : text.stringValue().length())
                    : Integer.valueOf(declaredLength(each, relation)));
    if (lengths.contains(-1) || Lists.all(arguments, Literal.class::isInstance)) {
      return arguments;
    }
    Expr longest = Literal.ofLong(Collections.max(lengths), Types.INT);
    // Files that others wrote may hold values of any length.
    return Lists.map(
        arguments,
        each ->
            environment.call(
                "rpad",
                each,
                environment.call("greatest", longest, environment.call("length", each))));
  }

  private static int declaredLength(Expr value, Relation relation) {
    for (Slot slot : value instanceof Attribute ? relation.columns() : List.<Slot>of()) {
      if (slot.attribute().equals(value)
          && slot.metadata().contains(DECLARED)
          && DataType.fromDDL(slot.metadata().getString(DECLARED)) instanceof CharType type) {
        return type.length();
      }
    }
    return -1;
  }
}
