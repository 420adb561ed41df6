package io.spindle.sql.analyze;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Project;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Metadata;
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
      Set.of("=", "==", "<=>", "equal_null", "!=", "<>", "<", "<=", ">", ">=", "in", "between");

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

  /** A table's rows, with the CHAR values padded that others wrote shorter. */
  public static Relation paddedOnRead(Relation table, Environment environment) {
    List<Definition> definitions = new ArrayList<>();
    List<Slot> columns = new ArrayList<>();
    for (Slot slot : table.columns()) {
      int length = lengthIn(slot.metadata());
      if (length < 0) {
        columns.add(slot);
      } else {
        Attribute padded = environment.ids().copyOf(slot.attribute());
        definitions.add(new Definition(padded, pad(slot.attribute(), length, environment)));
        columns.add(slot.with(padded));
      }
    }
    return definitions.isEmpty()
        ? table
        : Relation.opaque(
            new Project(table.plan(), definitions, Lists.map(columns, Slot::attribute)),
            columns,
            List.of(table));
  }

  /**
   * If a call compares a CHAR column with constants or with other such columns, all of them at one
   * length.
   */
  static List<Expr> padded(
      String function,
      List<Expr> arguments,
      Function<Expr, Metadata> metadata,
      Environment environment) {
    if (!COMPARISONS.contains(function)
        || !Lists.any(arguments, each -> lengthIn(metadata.apply(each)) >= 0)) {
      return arguments;
    }
    int longest = 0;
    for (Expr argument : arguments) {
      int length = lengthIn(metadata.apply(argument));
      if (length < 0) {
        Literal text =
            argument.type() instanceof StringType || argument.type() instanceof NullType
                ? environment.constant(argument)
                : null;
        if (text == null) {
          return arguments;
        }
        length = text.isNull() ? 0 : text.stringValue().length();
      }
      longest = Math.max(longest, length);
    }
    List<Expr> padded = new ArrayList<>();
    for (Expr argument : arguments) {
      // A column that stays bare can still prune partitions and row groups.
      padded.add(
          lengthIn(metadata.apply(argument)) == longest
              ? argument
              : pad(argument, longest, environment));
    }
    return padded;
  }

  /** Files that others wrote may hold longer values, which are not cut. */
  static Expr pad(Expr text, int length, Environment environment) {
    return environment.call(
        "rpad",
        text,
        environment.call(
            "greatest", Literal.ofLong(length, Types.INT), environment.call("length", text)));
  }

  /** The length of a CHAR column, or -1 for any other. */
  static int lengthIn(Metadata metadata) {
    return metadata.contains(DECLARED)
            && DataType.fromDDL(metadata.getString(DECLARED)) instanceof CharType type
        ? type.length()
        : -1;
  }
}
