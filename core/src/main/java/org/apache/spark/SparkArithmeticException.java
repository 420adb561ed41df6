package org.apache.spark;

/** An {@link ArithmeticException} with one of Spark's error conditions. */
public class SparkArithmeticException extends ArithmeticException implements SparkThrowable {
  private final String condition;

  public SparkArithmeticException(String condition, String message) {
    super(message);
    this.condition = condition;
  }

  @Override
  public String getCondition() {
    return condition;
  }
}
