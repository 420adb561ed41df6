package org.apache.spark.sql.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A span of time, held as months. */
public class YearMonthIntervalType extends AnsiIntervalType {
  private static final List<String> FIELDS = List.of("year", "month");

  private final byte startField;
  private final byte endField;

  public YearMonthIntervalType(byte startField, byte endField) {
    if (startField < 0 || startField > endField || endField >= FIELDS.size()) {
      throw new IllegalArgumentException(
          "Interval fields %d to %d are not a range of %s."
              .formatted(startField, endField, FIELDS));
    }
    this.startField = startField;
    this.endField = endField;
  }

  public static YearMonthIntervalType apply(byte startField, byte endField) {
    return new YearMonthIntervalType(startField, endField);
  }

  public static YearMonthIntervalType apply(byte field) {
    return apply(field, field);
  }

  public static YearMonthIntervalType apply() {
    return apply(YEAR(), MONTH());
  }

  public static YearMonthIntervalType DEFAULT() {
    return apply();
  }

  public static byte YEAR() {
    return 0;
  }

  public static byte MONTH() {
    return 1;
  }

  public static String fieldToString(byte field) {
    return FIELDS.get(field);
  }

  public byte startField() {
    return startField;
  }

  public byte endField() {
    return endField;
  }

  @Override
  public int defaultSize() {
    return 4;
  }

  @Override
  public String typeName() {
    return "interval "
        + fieldToString(startField)
        + (startField == endField ? "" : " to " + fieldToString(endField));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof YearMonthIntervalType that
        && startField == that.startField
        && endField == that.endField;
  }

  @Override
  public int hashCode() {
    return 31 * startField + endField;
  }

  @Override
  public String toString() {
    return "YearMonthIntervalType(" + startField + "," + endField + ")";
  }
}
