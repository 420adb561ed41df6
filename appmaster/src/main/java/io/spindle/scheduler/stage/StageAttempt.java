package io.spindle.scheduler.stage;

import static java.util.Objects.requireNonNull;

import io.spindle.event.EngineEvent;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.task.Preference;
import io.spindle.scheduler.task.TaskSet;
import io.spindle.scheduler.task.TaskSetOwner;
import io.spindle.task.Metrics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a stage's missing partitions. It reports to the {@link StageScheduler}. */
final class StageAttempt implements TaskSetOwner {
  private final StageScheduler scheduler;
  private final StageInputs inputs;
  private final Stage stage;

  final EngineEvent.StageSummary summary;
  final long startTime;

  /** Its tasks' results hold unless a shuffle that it reads changes after this epoch. */
  long checkedEpoch;

  @Nullable TaskSet tasks;

  /** Why it did not finish, or null. */
  @Nullable String failure;

  boolean failedToFetch;

  StageAttempt(
      StageScheduler scheduler,
      StageInputs inputs,
      Stage stage,
      EngineEvent.StageSummary summary,
      long startTime,
      long epoch) {
    this.scheduler = scheduler;
    this.inputs = inputs;
    this.stage = stage;
    this.summary = summary;
    this.startTime = startTime;
    this.checkedEpoch = epoch;
  }

  boolean isLive() {
    return tasks != null && !tasks.isStopped();
  }

  void cancel(String reason) {
    failure = failure == null ? reason : failure;
    requireNonNull(tasks).cancel(reason);
  }

  @Override
  public Preference preference(int partition) {
    return inputs.preference(stage.work.node(), partition);
  }

  @Override
  public List<ToExecutor.SourceInput> inputs(int partition) {
    return inputs.sources(stage, partition);
  }

  @Override
  public void succeeded(int partition, TaskEnd.Succeeded result) {
    scheduler.taskSucceeded(stage, this, partition, result);
  }

  @Override
  public void superfluous(TaskEnd.Succeeded result) {
    stage.discard(result);
  }

  @Override
  public void inputLost(TaskEnd end) {
    scheduler.inputLost(stage, this, end);
  }

  @Override
  public void failed(String reason, byte @Nullable [] exception) {
    failure = reason;
    scheduler.stageFailed(stage, reason, exception);
  }

  @Override
  public void ended(Metrics metrics) {
    scheduler.attemptEnded(stage, this, metrics);
  }
}
