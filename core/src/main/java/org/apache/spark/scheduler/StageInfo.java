package org.apache.spark.scheduler;

import io.spindle.application.ScalaValues;
import io.spindle.event.EngineEvent.StageEnded;
import io.spindle.event.EngineEvent.StageSummary;
import io.spindle.linkage.Scala212;
import io.spindle.task.Metrics;
import org.apache.spark.executor.TaskMetrics;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;

/** One attempt at a stage, as it stood at the time of an event. */
public class StageInfo implements Scala212.Stage {
  private final StageSummary stage;
  private final @Nullable Long submissionTime;
  private final @Nullable StageEnded end;

  /** Not Spark's. */
  public StageInfo(StageSummary stage, @Nullable Long submissionTime, @Nullable StageEnded end) {
    this.stage = stage;
    this.submissionTime = submissionTime;
    this.end = end;
  }

  public int stageId() {
    return stage.stageId();
  }

  public int attemptNumber() {
    return stage.attempt();
  }

  public String name() {
    return stage.name();
  }

  public String details() {
    return stage.name();
  }

  public int numTasks() {
    return stage.taskCount();
  }

  @Override
  public Seq<Object> parentIds() {
    return ScalaValues.seq(stage.parentIds());
  }

  public Option<Object> submissionTime() {
    return Option.apply(submissionTime);
  }

  public Option<Object> completionTime() {
    return Option.apply(end == null ? null : end.time());
  }

  public Option<String> failureReason() {
    return Option.apply(end == null ? null : end.failure());
  }

  public TaskMetrics taskMetrics() {
    return new TaskMetrics(end == null ? new Metrics() : end.metrics());
  }

  public String getStatusString() {
    return end == null ? "running" : end.failure() == null ? "succeeded" : "failed";
  }
}
