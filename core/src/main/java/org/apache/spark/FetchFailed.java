package org.apache.spark;

/** The end of a task that could not read its shuffle input. */
public class FetchFailed implements TaskFailedReason {
  private final String message;

  public FetchFailed(String message) {
    this.message = message;
  }

  public String message() {
    return message;
  }

  @Override
  public String toErrorString() {
    return "FetchFailed(" + message + ")";
  }

  @Override
  public String toString() {
    return toErrorString();
  }

  @Override
  public boolean countTowardsTaskFailures() {
    return false;
  }
}
