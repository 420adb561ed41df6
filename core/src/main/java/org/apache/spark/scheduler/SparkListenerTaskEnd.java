package org.apache.spark.scheduler;

import org.apache.spark.TaskEndReason;
import org.apache.spark.executor.TaskMetrics;

/** A task has ended, in whatever way. */
public class SparkListenerTaskEnd implements SparkListenerEvent {
  private final int stageId;
  private final int stageAttemptId;
  private final String taskType;
  private final TaskEndReason reason;
  private final TaskInfo taskInfo;
  private final TaskMetrics taskMetrics;

  public SparkListenerTaskEnd(
      int stageId,
      int stageAttemptId,
      String taskType,
      TaskEndReason reason,
      TaskInfo taskInfo,
      TaskMetrics taskMetrics) {
    this.stageId = stageId;
    this.stageAttemptId = stageAttemptId;
    this.taskType = taskType;
    this.reason = reason;
    this.taskInfo = taskInfo;
    this.taskMetrics = taskMetrics;
  }

  public int stageId() {
    return stageId;
  }

  public int stageAttemptId() {
    return stageAttemptId;
  }

  public String taskType() {
    return taskType;
  }

  public TaskEndReason reason() {
    return reason;
  }

  public TaskInfo taskInfo() {
    return taskInfo;
  }

  public TaskMetrics taskMetrics() {
    return taskMetrics;
  }
}
