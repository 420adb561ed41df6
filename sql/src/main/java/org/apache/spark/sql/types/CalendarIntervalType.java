package org.apache.spark.sql.types;

/** Months, days and microseconds, each kept apart. */
public class CalendarIntervalType extends DataType {
  public CalendarIntervalType() {}

  @Override
  public int defaultSize() {
    return 16;
  }

  @Override
  public String typeName() {
    return "interval";
  }

  @Override
  public String toString() {
    return "CalendarIntervalType";
  }
}
