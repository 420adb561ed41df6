package io.spindle.scheduler.task;

import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToExecutor;
import io.spindle.task.Metrics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stage behind a {@link TaskSet}. */
public interface TaskSetOwner {
  Preference preference(int partition);

  /** What travels with a task. May throw, if a user's records cannot be encoded. */
  List<ToExecutor.SourceInput> inputs(int partition);

  /** The first success of a partition in this set. */
  void succeeded(int partition, TaskEnd.Succeeded result);

  /** A success that is of no use, because another came first or the set was cancelled. */
  void superfluous(TaskEnd.Succeeded result);

  /** A task has been allowed to publish its output. */
  void committing();

  /** A task could not read its input. The set starts no more tasks. */
  void inputLost(TaskEnd end);

  /** The set cannot succeed, and has been cancelled. */
  void failed(String reason, byte @Nullable [] exception);

  /** No task is running or will start. The last call. */
  void ended(Metrics metrics);
}
