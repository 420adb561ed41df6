package io.spindle.sql.type;

import java.util.regex.Pattern;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Schemas as DDL and as the tree that {@code printSchema} prints. */
public final class TypeText {
  private static final Pattern PLAIN_NAME = Pattern.compile("[a-zA-Z_][a-zA-Z0-9_]*");

  private TypeText() {}

  /** A name as SQL must write it. */
  public static String quoteIfNeeded(String name) {
    return PLAIN_NAME.matcher(name).matches() ? name : "`" + name.replace("`", "``") + "`";
  }

  public static String field(StructField field, String separator) {
    return quoteIfNeeded(field.name())
        + separator
        + field.dataType().sql()
        + (field.nullable() ? "" : " NOT NULL")
        + (field.getComment().isEmpty()
            ? ""
            : " COMMENT '" + field.getComment().get().replace("'", "\\'") + "'");
  }

  /** Control characters as their escapes, so that a value stays on its line. */
  public static String escapeControls(String text) {
    return text.replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t")
        .replace("\f", "\\f")
        .replace("\b", "\\b")
        .replace("\013", "\\v")
        .replace("\007", "\\a");
  }

  public static String tree(StructType schema, int maxDepth) {
    StringBuilder text = new StringBuilder("root\n");
    appendParts(text, schema, " |", maxDepth > 0 ? maxDepth : Integer.MAX_VALUE);
    return text.toString();
  }

  private static void appendParts(StringBuilder text, DataType type, String indent, int depth) {
    if (depth == 0) {
      return;
    }
    if (type instanceof StructType struct) {
      for (StructField field : struct.fields()) {
        appendPart(
            text,
            escapeControls(field.name()),
            field.dataType(),
            " (nullable = " + field.nullable() + ")",
            indent,
            depth);
      }
    } else if (type instanceof ArrayType array) {
      appendPart(
          text,
          "element",
          array.elementType(),
          " (containsNull = " + array.containsNull() + ")",
          indent,
          depth);
    } else if (type instanceof MapType map) {
      appendPart(text, "key", map.keyType(), "", indent, depth);
      appendPart(
          text,
          "value",
          map.valueType(),
          " (valueContainsNull = " + map.valueContainsNull() + ")",
          indent,
          depth);
    }
  }

  private static void appendPart(
      StringBuilder text, String name, DataType type, String note, String indent, int depth) {
    text.append(indent)
        .append("-- ")
        .append(name)
        .append(": ")
        .append(type.typeName())
        .append(note)
        .append('\n');
    appendParts(text, type, indent + "    |", depth - 1);
  }
}
