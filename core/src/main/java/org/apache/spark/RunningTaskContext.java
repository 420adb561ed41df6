package org.apache.spark;

import io.spindle.conf.ApplicationSettings;
import io.spindle.task.TaskScope;
import java.util.Properties;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.spark.util.TaskFailureListener;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** A view of the engine's task. Views of one task are equal. */
final class RunningTaskContext extends TaskContext {
  private final TaskScope task;

  RunningTaskContext(TaskScope task) {
    this.task = task;
  }

  @Override
  public boolean isCompleted() {
    return task.isCompleted();
  }

  @Override
  public boolean isFailed() {
    return task.isFailed();
  }

  @Override
  public boolean isInterrupted() {
    return task.killReason() != null;
  }

  @Override
  public TaskContext addTaskCompletionListener(TaskCompletionListener listener) {
    task.<AutoCloseable>closeAtEnd(() -> listener.onTaskCompletion(this));
    return this;
  }

  @Override
  public TaskContext addTaskFailureListener(TaskFailureListener listener) {
    task.onFailure(failure -> listener.onTaskFailure(this, failure));
    return this;
  }

  @Override
  public int stageId() {
    return task.identity().stageId();
  }

  @Override
  public int stageAttemptNumber() {
    return task.identity().stageAttempt();
  }

  @Override
  public int partitionId() {
    return task.identity().partition();
  }

  @Override
  public int numPartitions() {
    return task.identity().partitionCount();
  }

  @Override
  public int attemptNumber() {
    return task.identity().attempt();
  }

  @Override
  public long taskAttemptId() {
    return task.identity().taskId();
  }

  @Override
  public @Nullable String getLocalProperty(String key) {
    return task.localProperties().get(key);
  }

  @Override
  public Properties getLocalProperties() {
    Properties properties = new Properties();
    properties.putAll(task.localProperties());
    return properties;
  }

  @Override
  public int cpus() {
    return task.services().executor().settings().get(ApplicationSettings.TASK_CPUS);
  }

  @Override
  public void killTaskIfInterrupted() {
    task.checkNotKilled();
  }

  @Override
  public Option<String> getKillReason() {
    return Option.apply(task.killReason());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RunningTaskContext that && task == that.task;
  }

  @Override
  public int hashCode() {
    return task.hashCode();
  }

  @Override
  public TaskMetrics taskMetrics() {
    return new TaskMetrics(task.metrics());
  }
}
