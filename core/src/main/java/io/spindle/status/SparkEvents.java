package io.spindle.status;

import io.spindle.application.ScalaValues;
import io.spindle.event.EngineEvent;
import io.spindle.task.TaskIdentity;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.spark.ExceptionFailure;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.FetchFailed;
import org.apache.spark.SparkException;
import org.apache.spark.Success$;
import org.apache.spark.TaskEndReason;
import org.apache.spark.TaskKilled;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.JobFailed;
import org.apache.spark.scheduler.JobResult;
import org.apache.spark.scheduler.JobSucceeded$;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerInterface;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.apache.spark.scheduler.StageInfo;
import org.apache.spark.scheduler.TaskInfo;
import org.apache.spark.scheduler.cluster.ExecutorInfo;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Turns the engine's events into Spark's. */
final class SparkEvents {
  private SparkEvents() {}

  static void deliver(EngineEvent event, SparkListenerInterface listener) {
    if (event instanceof EngineEvent.TaskStarted e) {
      TaskIdentity task = e.task().identity();
      listener.onTaskStart(
          new SparkListenerTaskStart(
              task.stageId(), task.stageAttempt(), new TaskInfo(e.task(), null)));
    } else if (event instanceof EngineEvent.TaskEnded e) {
      TaskIdentity task = e.task().identity();
      listener.onTaskEnd(
          new SparkListenerTaskEnd(
              task.stageId(),
              task.stageAttempt(),
              e.task().writesShuffle() ? "ShuffleMapTask" : "ResultTask",
              reasonOf(e),
              new TaskInfo(e.task(), e),
              new TaskMetrics(e.metrics())));
    } else if (event instanceof EngineEvent.StageStarted e) {
      listener.onStageSubmitted(
          new SparkListenerStageSubmitted(
              new StageInfo(e.stage(), e.time(), null), propertiesOf(e.properties())));
    } else if (event instanceof EngineEvent.StageEnded e) {
      listener.onStageCompleted(
          new SparkListenerStageCompleted(new StageInfo(e.stage(), e.startTime(), e)));
    } else if (event instanceof EngineEvent.JobStarted e) {
      List<StageInfo> stages =
          e.stages().stream().map(stage -> new StageInfo(stage, null, null)).toList();
      listener.onJobStart(
          new SparkListenerJobStart(
              e.jobId(), e.time(), ScalaValues.seq(stages), propertiesOf(e.properties())));
    } else if (event instanceof EngineEvent.JobEnded e) {
      listener.onJobEnd(new SparkListenerJobEnd(e.jobId(), e.time(), resultOf(e.failure())));
    } else if (event instanceof EngineEvent.ExecutorAdded e) {
      listener.onExecutorAdded(
          new SparkListenerExecutorAdded(
              e.time(), e.executorId(), new ExecutorInfo(e.host(), e.cores())));
    } else if (event instanceof EngineEvent.ExecutorRemoved e) {
      listener.onExecutorRemoved(
          new SparkListenerExecutorRemoved(e.time(), e.executorId(), e.reason()));
    }
  }

  private static TaskEndReason reasonOf(EngineEvent.TaskEnded end) {
    return switch (end.outcome()) {
      case SUCCEEDED -> Success$.MODULE$;
      case FAILED -> new ExceptionFailure(end.reason());
      case FETCH_FAILED -> new FetchFailed(end.reason());
      case EXECUTOR_LOST ->
          new ExecutorLostFailure(end.task().executorId(), Option.apply(end.reason()));
      case KILLED -> new TaskKilled(end.reason());
    };
  }

  private static JobResult resultOf(@Nullable Throwable failure) {
    if (failure == null) {
      return JobSucceeded$.MODULE$;
    }
    return new JobFailed(
        failure instanceof Exception exception
            ? exception
            : new SparkException(failure.toString(), failure));
  }

  private static Properties propertiesOf(Map<String, String> values) {
    Properties properties = new Properties();
    properties.putAll(values);
    return properties;
  }
}
