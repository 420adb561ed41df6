package org.apache.spark;

/** An {@link IllegalArgumentException} with one of Spark's error conditions. */
public class SparkIllegalArgumentException extends IllegalArgumentException
    implements SparkThrowable {
  private final String condition;

  public SparkIllegalArgumentException(String condition, String message) {
    super(message);
    this.condition = condition;
  }

  @Override
  public String getCondition() {
    return condition;
  }
}
