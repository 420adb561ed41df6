package org.apache.spark;

/** An {@link UnsupportedOperationException} with one of Spark's error conditions. */
public class SparkUnsupportedOperationException extends UnsupportedOperationException
    implements SparkThrowable {
  private final String condition;

  public SparkUnsupportedOperationException(String condition, String message) {
    super(message);
    this.condition = condition;
  }

  @Override
  public String getCondition() {
    return condition;
  }
}
