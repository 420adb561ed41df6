package org.apache.spark;

import scala.Option;

/** The end of a task whose executor was lost. */
public class ExecutorLostFailure implements TaskFailedReason {
  private final String execId;
  private final Option<String> reason;

  public ExecutorLostFailure(String execId, Option<String> reason) {
    this.execId = execId;
    this.reason = reason;
  }

  public String execId() {
    return execId;
  }

  public Option<String> reason() {
    return reason;
  }

  @Override
  public String toErrorString() {
    return "ExecutorLostFailure (executor "
        + execId
        + ")"
        + (reason.isEmpty() ? "" : ": " + reason.get());
  }

  @Override
  public String toString() {
    return toErrorString();
  }
}
