package io.spindle.task;

/** Unwinds a task that the driver no longer wants. */
public final class TaskKilledException extends org.apache.spark.TaskKilledException {
  TaskKilledException(String reason) {
    super(reason);
  }
}
