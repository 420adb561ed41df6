package io.spindle.sql.command;

import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Types;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Enforces NOT NULL, at any depth, on values to be stored. */
final class NotNull {
  private static final Term KEY = Term.Name.of("key");
  private static final Term VALUE = Term.Name.of("value");

  private NotNull() {}

  /** The very same term if the column has no constraint. */
  static Term enforced(Term value, StructField column) {
    return enforced(value, column, column.name());
  }

  private static Term enforced(Term value, StructField field, String path) {
    Term inside = inside(value, field.dataType(), path);
    return field.nullable()
        ? inside
        : Term.Apply.of(
            "coalesce",
            inside,
            failure(
                "[NOT_NULL_ASSERT_VIOLATION] The column `%s` is NOT NULL, and a row has no value for it."
                    .formatted(path)));
  }

  private static boolean isConstrained(DataType type) {
    return (type instanceof StructType struct
            && Lists.any(List.of(struct.fields()), field -> !field.nullable()))
        || Lists.any(Types.parts(type), NotNull::isConstrained);
  }

  private static Term inside(Term value, DataType type, String path) {
    if (!isConstrained(type)) {
      return value;
    } else if (type instanceof ArrayType array) {
      return Term.Apply.of(
          "transform",
          value,
          new Term.Arrow(List.of("value"), inside(VALUE, array.elementType(), path)));
    } else if (type instanceof MapType map) {
      List<String> both = List.of("key", "value");
      return Term.Apply.of(
          "transform_values",
          Term.Apply.of(
              "transform_keys", value, new Term.Arrow(both, inside(KEY, map.keyType(), path))),
          new Term.Arrow(both, inside(VALUE, map.valueType(), path)));
    }
    List<Term> fields = new ArrayList<>();
    for (StructField field : ((StructType) type).fields()) {
      Term name = Term.Constant.of(field.name());
      fields.add(name);
      fields.add(enforced(new Term.Extract(value, name), field, path + "." + field.name()));
    }
    return new Term.Choice(
        List.of(Term.Apply.of("isnotnull", value)),
        List.of(Term.Apply.of("named_struct", fields)),
        null);
  }

  private static Term failure(String message) {
    return Term.Apply.of("raise_error", Term.Constant.of(message));
  }
}
