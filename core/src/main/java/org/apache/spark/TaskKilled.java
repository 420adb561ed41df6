package org.apache.spark;

/** The end of a task that was no longer wanted. */
public class TaskKilled implements TaskFailedReason {
  private final String reason;

  public TaskKilled(String reason) {
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }

  @Override
  public String toErrorString() {
    return "TaskKilled (" + reason + ")";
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
