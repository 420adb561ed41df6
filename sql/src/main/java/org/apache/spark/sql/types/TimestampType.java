package org.apache.spark.sql.types;

/** An instant, to the microsecond, shown in the session's time zone. */
public class TimestampType extends DatetimeType {
  public TimestampType() {}

  @Override
  public int defaultSize() {
    return 8;
  }

  @Override
  public String typeName() {
    return "timestamp";
  }

  @Override
  public String toString() {
    return "TimestampType";
  }
}
