package org.apache.spark;

import java.time.DateTimeException;

/** A {@link DateTimeException} with one of Spark's error conditions. */
public class SparkDateTimeException extends DateTimeException implements SparkThrowable {
  private final String condition;

  public SparkDateTimeException(String condition, String message) {
    super(message);
    this.condition = condition;
  }

  @Override
  public String getCondition() {
    return condition;
  }
}
