package org.apache.spark;

/** A {@link NumberFormatException} with one of Spark's error conditions. */
public class SparkNumberFormatException extends NumberFormatException implements SparkThrowable {
  private final String condition;

  public SparkNumberFormatException(String condition, String message) {
    super(message);
    this.condition = condition;
  }

  @Override
  public String getCondition() {
    return condition;
  }
}
