package org.apache.spark;

import io.spindle.task.TaskScope;
import java.io.Serializable;
import java.util.Map;
import java.util.Properties;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.resource.ResourceInformation;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.spark.util.TaskFailureListener;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** What a running task can learn about itself. */
@SuppressWarnings("overloads") // Spark has both forms of each listener.
public abstract class TaskContext implements Serializable {
  /** The context of the task that this thread runs, or null on the driver. */
  public static @Nullable TaskContext get() {
    TaskScope task = TaskScope.current();
    return task == null ? null : new RunningTaskContext(task);
  }

  /** Zero on the driver. */
  public static int getPartitionId() {
    TaskScope task = TaskScope.current();
    return task == null ? 0 : task.identity().partition();
  }

  public abstract boolean isCompleted();

  public abstract boolean isFailed();

  public abstract boolean isInterrupted();

  /** Listeners run last first. */
  public abstract TaskContext addTaskCompletionListener(TaskCompletionListener listener);

  public <U> TaskContext addTaskCompletionListener(scala.Function1<TaskContext, U> listener) {
    return addTaskCompletionListener((TaskCompletionListener) listener::apply);
  }

  public abstract TaskContext addTaskFailureListener(TaskFailureListener listener);

  public TaskContext addTaskFailureListener(
      scala.Function2<TaskContext, Throwable, scala.runtime.BoxedUnit> listener) {
    return addTaskFailureListener((TaskFailureListener) listener::apply);
  }

  public abstract int stageId();

  public abstract int stageAttemptNumber();

  public abstract int partitionId();

  public abstract int numPartitions();

  public abstract int attemptNumber();

  public abstract long taskAttemptId();

  public abstract @Nullable String getLocalProperty(String key);

  public abstract Properties getLocalProperties();

  /** One, unless {@code spark.task.cpus} says otherwise. */
  public int cpus() {
    return 1;
  }

  /** Always empty: Spindle schedules no GPUs or other such resources. */
  public Map<String, ResourceInformation> resourcesJMap() {
    return Map.of();
  }

  public scala.collection.immutable.Map<String, ResourceInformation> resources() {
    return scala.collection.immutable.Map$.MODULE$.empty();
  }

  public abstract void killTaskIfInterrupted();

  public abstract Option<String> getKillReason();

  public abstract TaskMetrics taskMetrics();
}
