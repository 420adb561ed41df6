package io.spindle.event;

import io.spindle.task.Metrics;
import io.spindle.task.TaskIdentity;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that happened on the driver. Times are milliseconds since the epoch. */
public sealed interface EngineEvent {
  /**
   * @param stages the job's last stage and the stages it reads, some of which may be skipped
   */
  record JobStarted(int jobId, long time, List<StageSummary> stages, Map<String, String> properties)
      implements EngineEvent {}

  record JobEnded(int jobId, long time, @Nullable Throwable failure) implements EngineEvent {}

  record StageStarted(StageSummary stage, long time, Map<String, String> properties)
      implements EngineEvent {}

  record StageEnded(
      StageSummary stage, long startTime, long time, @Nullable String failure, Metrics metrics)
      implements EngineEvent {}

  record TaskStarted(TaskSummary task) implements EngineEvent {}

  /**
   * @param reason why the task did not succeed, or empty
   */
  record TaskEnded(TaskSummary task, long time, TaskOutcome outcome, String reason, Metrics metrics)
      implements EngineEvent {}

  record ExecutorAdded(String executorId, String host, int cores, long time)
      implements EngineEvent {}

  record ExecutorRemoved(String executorId, String reason, long time) implements EngineEvent {}

  /** One attempt at a stage, with the number of tasks that the attempt runs. */
  record StageSummary(
      int stageId,
      int attempt,
      String name,
      int taskCount,
      boolean writesShuffle,
      List<Integer> parentIds) {}

  record TaskSummary(
      TaskIdentity identity,
      boolean writesShuffle,
      String executorId,
      String host,
      long launchTime) {}

  enum TaskOutcome {
    SUCCEEDED,
    FAILED,
    FETCH_FAILED,
    EXECUTOR_LOST,
    KILLED
  }
}
