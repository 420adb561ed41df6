package io.spindle.sql.function.json;

import com.fasterxml.jackson.core.JsonGenerator;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.value.Cell;
import io.spindle.sql.value.DateTimePattern;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.ValueText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.types.AnsiIntervalType;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.CalendarIntervalType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.TimestampType;

/** Writes values as JSON. */
final class JsonWriter {
  private final JsonOptions options;
  private final boolean skipsNulls;
  private final boolean pretty;
  private final ValueText plain;
  private final Map<DataType, DateTimePattern> patterns = new HashMap<>();

  JsonWriter(JsonOptions options) {
    this.options = options;
    skipsNulls = Boolean.parseBoolean(options.get("ignoreNullFields", "true"));
    pretty = Boolean.parseBoolean(options.get("pretty", "false"));
    plain = new ValueText(new Semantics(Semantics.Mode.ANSI, options.sessionZone()), false);
  }

  String write(Cell value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Json.FACTORY.createGenerator(text)) {
      write(pretty ? json.useDefaultPrettyPrinter() : json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private void write(JsonGenerator json, Cell cell) throws IOException {
    DataType type = cell.type();
    if (cell.isNull()) {
      json.writeNull();
    } else if (type instanceof ArrayType) {
      json.writeStartArray();
      for (Cell element : cell.elements()) {
        write(json, element);
      }
      json.writeEndArray();
    } else if (type instanceof MapType) {
      json.writeStartObject();
      for (Cell entry : cell.elements()) {
        writeField(json, plain.of(entry.field(0)), entry.field(1));
      }
      json.writeEndObject();
    } else if (type instanceof StructType struct) {
      json.writeStartObject();
      for (int i = 0; i < struct.length(); i++) {
        if (!skipsNulls || !cell.field(i).isNull()) {
          writeField(json, struct.apply(i).name(), cell.field(i));
        }
      }
      json.writeEndObject();
    } else if (type instanceof DatetimeType) {
      json.writeString(
          patterns
              .computeIfAbsent(type, this::pattern)
              .format(
                  type instanceof DateType
                      ? Math.multiplyExact(cell.longValue(), DateTimes.DAY)
                      : cell.longValue(),
                  options.zone(type)));
    } else if (cell.value() instanceof Double number && type instanceof FloatType) {
      json.writeNumber(number.floatValue());
    } else {
      json.writeObject(
          type instanceof AnsiIntervalType || type instanceof CalendarIntervalType
              ? plain.of(cell)
              : cell.value());
    }
  }

  private void writeField(JsonGenerator json, String name, Cell value) throws IOException {
    json.writeFieldName(name);
    write(json, value);
  }

  private DateTimePattern pattern(DataType type) {
    String standard =
        type instanceof DateType
            ? "yyyy-MM-dd"
            : "yyyy-MM-dd'T'HH:mm:ss.SSS" + (type instanceof TimestampType ? "XXX" : "");
    return DateTimePattern.forFormatting(
        Objects.requireNonNullElse(options.pattern(type), standard));
  }
}
