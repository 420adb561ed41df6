package io.spindle.event;

import io.spindle.task.Metrics;
import io.spindle.task.TaskIdentity;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that happened on the driver. Times are milliseconds since the epoch. */
public sealed interface EngineEvent {
  /**
   * @param stages the job's last stage and the stages it reads, some of which may be skipped
   */
  record JobStarted(
      int jobId,
      String callSite,
      long time,
      List<StageSummary> stages,
      Map<String, String> properties)
      implements EngineEvent {}

  record JobEnded(int jobId, long time, @Nullable Throwable failure) implements EngineEvent {}

  /**
   * @param steps the nearest of the nodes that it computes, last first
   */
  record StageStarted(
      StageSummary stage, long time, Map<String, String> properties, List<Step> steps)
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

  record ExecutorAdded(String executorId, String host, int cores, long time, ExecutorFacts facts)
      implements EngineEvent {}

  record ExecutorRemoved(String executorId, String reason, long time) implements EngineEvent {}

  record BlockStored(String executorId, int nodeId, int partition, long heapBytes, long diskBytes)
      implements EngineEvent {}

  /**
   * @param forRoom whether it was evicted, or never kept, for lack of memory
   */
  record BlockDropped(String executorId, int nodeId, int partition, boolean forRoom)
      implements EngineEvent {}

  record Unpersisted(int nodeId) implements EngineEvent {}

  record NodeNamed(int nodeId, String name) implements EngineEvent {}

  record AccumulatorChanged(long id, String name, String value) implements EngineEvent {}

  /**
   * @param details worked out only if somebody looks, on any thread
   * @param inputs the nodes of the operators that it reads
   */
  record OperatorPlanned(
      Query query, int nodeId, String name, Supplier<String> details, List<Integer> inputs)
      implements EngineEvent {}

  record Query(int id, String name, long time) {}

  /**
   * @param storageLevel empty unless the node is persisted
   */
  record Step(int nodeId, String callSite, int partitions, String storageLevel) {}

  /**
   * One attempt at a stage, with the number of tasks that the attempt runs.
   *
   * @param pending false if its output is there already
   */
  record StageSummary(
      int stageId,
      int attempt,
      String name,
      int taskCount,
      boolean writesShuffle,
      List<Integer> parentIds,
      boolean pending) {}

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
