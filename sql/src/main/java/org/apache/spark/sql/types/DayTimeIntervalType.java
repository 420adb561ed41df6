package org.apache.spark.sql.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A span of time, held as microseconds. */
public class DayTimeIntervalType extends AnsiIntervalType {
  private static final List<String> FIELDS = List.of("day", "hour", "minute", "second");

  private final byte startField;
  private final byte endField;

  public DayTimeIntervalType(byte startField, byte endField) {
    if (startField < 0 || startField > endField || endField >= FIELDS.size()) {
      throw new IllegalArgumentException(
          "Interval fields %d to %d are not a range of %s."
              .formatted(startField, endField, FIELDS));
    }
    this.startField = startField;
    this.endField = endField;
  }

  public static DayTimeIntervalType apply(byte startField, byte endField) {
    return new DayTimeIntervalType(startField, endField);
  }

  public static DayTimeIntervalType apply(byte field) {
    return apply(field, field);
  }

  public static DayTimeIntervalType apply() {
    return apply(DAY(), SECOND());
  }

  public static DayTimeIntervalType DEFAULT() {
    return apply();
  }

  public static byte DAY() {
    return 0;
  }

  public static byte HOUR() {
    return 1;
  }

  public static byte MINUTE() {
    return 2;
  }

  public static byte SECOND() {
    return 3;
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
    return 8;
  }

  @Override
  public String typeName() {
    return "interval "
        + fieldToString(startField)
        + (startField == endField ? "" : " to " + fieldToString(endField));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DayTimeIntervalType that
        && startField == that.startField
        && endField == that.endField;
  }

  @Override
  public int hashCode() {
    return 31 * startField + endField;
  }

  @Override
  public String toString() {
    return "DayTimeIntervalType(" + startField + "," + endField + ")";
  }
}
