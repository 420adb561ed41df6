package org.apache.spark.scheduler;

import io.spindle.event.EngineEvent.TaskEnded;
import io.spindle.event.EngineEvent.TaskOutcome;
import io.spindle.event.EngineEvent.TaskSummary;
import org.jspecify.annotations.Nullable;

/** One attempt at a task, as it stood at the time of an event. */
public class TaskInfo {
  private final TaskSummary task;
  private final @Nullable TaskEnded end;

  /** Not Spark's. */
  public TaskInfo(TaskSummary task, @Nullable TaskEnded end) {
    this.task = task;
    this.end = end;
  }

  public long taskId() {
    return task.identity().taskId();
  }

  public int index() {
    return partitionId();
  }

  public int partitionId() {
    return task.identity().partition();
  }

  public int attemptNumber() {
    return task.identity().attempt();
  }

  public String id() {
    return index() + "." + attemptNumber();
  }

  public String executorId() {
    return task.executorId();
  }

  public String host() {
    return task.host();
  }

  public long launchTime() {
    return task.launchTime();
  }

  /** Zero while the task runs. */
  public long finishTime() {
    return end == null ? 0 : end.time();
  }

  public long duration() {
    if (end == null) {
      throw new UnsupportedOperationException("A task has no duration until it has finished.");
    }
    return end.time() - launchTime();
  }

  public boolean running() {
    return end == null;
  }

  public boolean finished() {
    return end != null;
  }

  public boolean successful() {
    return end != null && end.outcome() == TaskOutcome.SUCCEEDED;
  }

  public boolean killed() {
    return end != null && end.outcome() == TaskOutcome.KILLED;
  }

  public boolean failed() {
    return finished() && !successful() && !killed();
  }

  public String status() {
    return running() ? "RUNNING" : successful() ? "SUCCESS" : killed() ? "KILLED" : "FAILED";
  }
}
