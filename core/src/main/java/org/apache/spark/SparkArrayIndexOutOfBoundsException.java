package org.apache.spark;

/** An {@link ArrayIndexOutOfBoundsException} with one of Spark's error conditions. */
public class SparkArrayIndexOutOfBoundsException extends ArrayIndexOutOfBoundsException
    implements SparkThrowable {
  private final String condition;

  public SparkArrayIndexOutOfBoundsException(String condition, String message) {
    super(message);
    this.condition = condition;
  }

  @Override
  public String getCondition() {
    return condition;
  }
}
