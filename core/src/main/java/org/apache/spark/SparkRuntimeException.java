package org.apache.spark;

/** A {@link RuntimeException} with one of Spark's error conditions. */
public class SparkRuntimeException extends RuntimeException implements SparkThrowable {
  private final String condition;

  public SparkRuntimeException(String condition, String message) {
    super(message);
    this.condition = condition;
  }

  @Override
  public String getCondition() {
    return condition;
  }
}
