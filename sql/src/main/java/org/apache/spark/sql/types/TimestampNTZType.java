package org.apache.spark.sql.types;

/** A date and a time of day, to the microsecond, in no time zone. */
public class TimestampNTZType extends DatetimeType {
  public TimestampNTZType() {}

  @Override
  public int defaultSize() {
    return 8;
  }

  @Override
  public String typeName() {
    return "timestamp_ntz";
  }

  @Override
  public String toString() {
    return "TimestampNTZType";
  }
}
