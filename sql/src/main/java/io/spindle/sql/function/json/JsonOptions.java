package io.spindle.sql.function.json;

import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.Cell;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.TimestampType;
import org.jspecify.annotations.Nullable;

/** The options of from_json and to_json. Those that Spindle lacks are refused. */
record JsonOptions(Map<String, String> values, ZoneId sessionZone) {
  private static final List<String> KNOWN =
      List.of(
          "mode",
          "columnNameOfCorruptRecord",
          "dateFormat",
          "timestampFormat",
          "timestampNTZFormat",
          "timeZone",
          "ignoreNullFields",
          "pretty");

  /**
   * @param map a cell that holds a map of strings, if options were given
   */
  static JsonOptions of(@Nullable Object map, ZoneId sessionZone) {
    Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Cell entry : map instanceof Cell entries ? entries.elements() : List.<Cell>of()) {
      String key = String.valueOf(entry.field(0).value());
      if (KNOWN.stream().noneMatch(key::equalsIgnoreCase)) {
        throw SqlErrors.analysis(
            "UNSUPPORTED_FEATURE.JSON_OPTION",
            "Spindle's JSON functions have no option %s. They have %s.",
            key,
            KNOWN);
      }
      values.put(key, String.valueOf(entry.field(1).value()));
    }
    return new JsonOptions(values, sessionZone);
  }

  String get(String key, String otherwise) {
    return values.getOrDefault(key, otherwise);
  }

  /** The zone in which values of a date or timestamp type are written. */
  ZoneId zone(DataType type) {
    return !(type instanceof TimestampType)
        ? ZoneOffset.UTC
        : values.containsKey("timeZone")
            ? ZoneId.of(get("timeZone", ""), ZoneId.SHORT_IDS)
            : sessionZone;
  }

  @Nullable String pattern(DataType type) {
    return values.get(
        type instanceof DateType
            ? "dateFormat"
            : type instanceof TimestampType ? "timestampFormat" : "timestampNTZFormat");
  }
}
