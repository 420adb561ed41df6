package io.spindle.task;

/** Unwinds a task that the driver no longer wants. */
public final class TaskKilledException extends RuntimeException {
  TaskKilledException(String reason) {
    super(reason);
  }
}
