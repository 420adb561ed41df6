package org.apache.spark.sql.types;

/** A day of the proleptic Gregorian calendar. */
public class DateType extends DatetimeType {
  public DateType() {}

  @Override
  public int defaultSize() {
    return 4;
  }

  @Override
  public String typeName() {
    return "date";
  }

  @Override
  public String toString() {
    return "DateType";
  }
}
