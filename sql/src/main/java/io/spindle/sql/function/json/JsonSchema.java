package io.spindle.sql.function.json;

import static io.spindle.sql.type.Types.BOOLEAN;
import static io.spindle.sql.type.Types.DOUBLE;
import static io.spindle.sql.type.Types.LONG;
import static io.spindle.sql.type.Types.NULL;
import static io.spindle.sql.type.Types.STRING;

import com.fasterxml.jackson.core.JsonParser;
import io.spindle.sql.type.Coercion;
import io.spindle.sql.type.DecimalTypes;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.Types;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Infers the type of JSON values. Fields are in the order of their names, and what has no other
 * type is a string.
 */
final class JsonSchema {
  private JsonSchema() {}

  static DataType of(JsonParser json) throws IOException {
    return Types.transform(infer(json), part -> part instanceof NullType ? STRING : part);
  }

  private static DataType infer(JsonParser json) throws IOException {
    return switch (json.currentToken()) {
      case START_OBJECT -> {
        Map<String, DataType> fields = new TreeMap<>();
        for (String name = Json.nextField(json); name != null; name = Json.nextField(json)) {
          fields.merge(name, infer(json), JsonSchema::merge);
        }
        yield struct(fields);
      }
      case START_ARRAY -> {
        DataType element = NULL;
        while (Json.nextElement(json)) {
          element = merge(element, infer(json));
        }
        yield new ArrayType(element, true);
      }
      case VALUE_NUMBER_INT -> {
        int digits = json.getDecimalValue().precision();
        yield json.getBigIntegerValue().bitLength() < Long.SIZE
            ? LONG
            : digits <= DecimalTypes.MAX_DIGITS ? new DecimalType(digits) : DOUBLE;
      }
      case VALUE_NUMBER_FLOAT -> DOUBLE;
      case VALUE_TRUE, VALUE_FALSE -> BOOLEAN;
      case VALUE_NULL -> NULL;
      default -> STRING;
    };
  }

  private static DataType merge(DataType a, DataType b) {
    if (a instanceof ArrayType x && b instanceof ArrayType y) {
      return new ArrayType(merge(x.elementType(), y.elementType()), true);
    } else if (a instanceof StructType x && b instanceof StructType y) {
      Map<String, DataType> fields = new TreeMap<>();
      Stream.of(x, y)
          .flatMap(struct -> Arrays.stream(struct.fields()))
          .forEach(field -> fields.merge(field.name(), field.dataType(), JsonSchema::merge));
      return struct(fields);
    }
    return Objects.requireNonNullElse(Coercion.withoutText(a, b, Semantics.STANDARD), STRING);
  }

  private static DataType struct(Map<String, DataType> fields) {
    return new StructType(
        fields.entrySet().stream()
            .map(field -> Types.field(field.getKey(), field.getValue(), true))
            .toArray(StructField[]::new));
  }
}
