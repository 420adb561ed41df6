package org.apache.spark.scheduler;

/** An executor has been lost or released. */
public class SparkListenerExecutorRemoved implements SparkListenerEvent {
  private final long time;
  private final String executorId;
  private final String reason;

  public SparkListenerExecutorRemoved(long time, String executorId, String reason) {
    this.time = time;
    this.executorId = executorId;
    this.reason = reason;
  }

  public long time() {
    return time;
  }

  public String executorId() {
    return executorId;
  }

  public String reason() {
    return reason;
  }
}
