package io.spindle.sql.function.json;

import static io.spindle.sql.type.Types.STRING;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.spindle.error.Unchecked;
import io.spindle.sql.function.cast.Conversions;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.DateTimePattern;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.TimestampType;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as values of a type. A part that does not suit its type is null, and its siblings are
 * kept.
 */
final class JsonReader {
  private final DataType type;
  private final JsonOptions options;
  private final boolean failFast;
  private final int corruptColumn;
  private final Map<DataType, Conversions.Conversion> parsers = new HashMap<>();
  private final IdentityHashMap<DataType, Map<String, Integer>> positions = new IdentityHashMap<>();
  private boolean flawed;

  JsonReader(DataType type, JsonOptions options) {
    this.type = type;
    this.options = options;
    String mode = options.get("mode", "PERMISSIVE");
    failFast = mode.equalsIgnoreCase("FAILFAST");
    if (mode.equalsIgnoreCase("DROPMALFORMED")) {
      throw SqlErrors.analysis(
          "PARSE_MODE_UNSUPPORTED", "The mode of from_json must be PERMISSIVE or FAILFAST.");
    }
    corruptColumn =
        type instanceof StructType struct
            ? List.of(struct.fieldNames())
                .indexOf(options.get("columnNameOfCorruptRecord", "_corrupt_record"))
            : -1;
  }

  /** A value as {@link Values#add} takes it. */
  @Nullable Object read(String text) {
    if (text.isBlank()) {
      return null;
    }
    flawed = false;
    Object value =
        Json.read(
            text,
            json ->
                type instanceof ArrayType array
                        && array.elementType() instanceof StructType
                        && json.isExpectedStartObjectToken()
                    ? Collections.singletonList(read(json, array.elementType()))
                    : read(json, type));
    if (value != null && !flawed) {
      return value;
    } else if (failFast) {
      throw SqlErrors.runtime(
          "MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION",
          "This JSON is not a %s: %s. Set the mode to PERMISSIVE to get nulls instead.",
          type.sql(),
          text);
    } else if (!(type instanceof StructType struct)) {
      return type instanceof MapType || !flawed ? value : null;
    } else {
      List<@Nullable Object> fields =
          value == null ? Arrays.asList(new Object[struct.length()]) : Unchecked.cast(value);
      if (corruptColumn >= 0) {
        fields.set(corruptColumn, text);
      }
      return fields;
    }
  }

  private @Nullable Object read(JsonParser json, DataType wanted) throws IOException {
    if (json.hasToken(JsonToken.VALUE_NULL)) {
      return null;
    }
    Object value =
        wanted instanceof StringType
            ? Json.text(json)
            : json.currentToken().isStructStart() ? nested(json, wanted) : atom(json, wanted);
    json.skipChildren();
    flawed |= value == null;
    return value;
  }

  private @Nullable Object nested(JsonParser json, DataType wanted) throws IOException {
    List<@Nullable Object> parts = new ArrayList<>();
    if (wanted instanceof ArrayType array && json.isExpectedStartArrayToken()) {
      while (Json.nextElement(json)) {
        parts.add(read(json, array.elementType()));
      }
    } else if (wanted instanceof MapType map && json.isExpectedStartObjectToken()) {
      Map<String, @Nullable Object> entries = new LinkedHashMap<>();
      for (String name = Json.nextField(json); name != null; name = Json.nextField(json)) {
        entries.put(name, read(json, map.valueType()));
      }
      entries.forEach((key, value) -> parts.add(Arrays.asList(key, value)));
    } else if (wanted instanceof StructType struct && json.isExpectedStartObjectToken()) {
      Map<String, Integer> byName =
          positions.computeIfAbsent(
              struct,
              key ->
                  IntStream.range(0, struct.length())
                      .boxed()
                      .collect(Collectors.toMap(i -> struct.apply(i).name(), i -> i, Math::max)));
      parts.addAll(Arrays.asList(new Object[struct.length()]));
      for (String name = Json.nextField(json); name != null; name = Json.nextField(json)) {
        Integer index = byName.get(name);
        if (index == null) {
          json.skipChildren();
        } else {
          parts.set(index, read(json, struct.apply(index).dataType()));
        }
      }
    } else {
      return null;
    }
    return parts;
  }

  private @Nullable Object atom(JsonParser json, DataType wanted) throws IOException {
    JsonToken token = json.currentToken();
    String text = json.getText();
    if (wanted instanceof TimestampType && token == JsonToken.VALUE_NUMBER_INT) {
      return TimeUnit.SECONDS.toMicros(json.getLongValue());
    }
    boolean suits =
        token.isBoolean()
            ? wanted instanceof BooleanType
            : token.isNumeric()
                ? wanted instanceof NumericType
                : Types.isFloating(wanted)
                    ? text.chars().noneMatch(Character::isDigit)
                    : wanted instanceof AtomicType
                        && !(wanted instanceof IntegralType || wanted instanceof BooleanType);
    return suits ? parsers.computeIfAbsent(wanted, this::parser).apply(text) : null;
  }

  private Conversions.Conversion parser(DataType wanted) {
    String pattern = wanted instanceof DatetimeType ? options.pattern(wanted) : null;
    if (pattern != null) {
      DateTimePattern parser = DateTimePattern.forParsing(pattern);
      return text -> {
        Long micros =
            parser.parse(
                (String) text, wanted instanceof TimestampType ? options.zone(wanted) : null);
        return micros != null && wanted instanceof DateType
            ? (Object) DateTimes.daysOf(micros)
            : micros;
      };
    }
    return wanted instanceof BinaryType
        ? JsonReader::fromBase64
        : Conversions.of(STRING, wanted, new Semantics(Semantics.Mode.TRY, options.zone(wanted)));
  }

  private static @Nullable Object fromBase64(Object text) {
    try {
      return Base64.getDecoder().decode((String) text);
    } catch (IllegalArgumentException malformed) {
      return null;
    }
  }
}
