package org.apache.spark;

/** The end of a task that threw. */
public class ExceptionFailure implements TaskFailedReason {
  private final String description;

  public ExceptionFailure(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  @Override
  public String toErrorString() {
    return description;
  }

  @Override
  public String toString() {
    return toErrorString();
  }
}
