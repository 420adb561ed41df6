package io.spindle.scheduler.task;

import io.spindle.event.EngineEvent;
import io.spindle.protocol.ToExecutor;
import io.spindle.task.TaskIdentity;
import org.jspecify.annotations.Nullable;

/** One attempt at a task, from its launch to its end. */
final class LaunchedTask {
  final TaskSet set;

  /** The task's place in its set. */
  final int index;

  final TaskIdentity identity;
  final ExecutorSlots executor;

  /** Null while it waits in the executor's queue. */
  EngineEvent.@Nullable TaskSummary started;

  long startNanos;

  /** Whether it was told not to commit, so that its failure is none of its own. */
  boolean deniedCommit;

  LaunchedTask(TaskSet set, int index, TaskIdentity identity, ExecutorSlots executor) {
    this.set = set;
    this.index = index;
    this.identity = identity;
    this.executor = executor;
  }

  void kill(String reason, boolean interrupt) {
    executor.send(new ToExecutor.Kill(identity.taskId(), reason, interrupt));
  }

  String describe() {
    return "task %d.%d in stage %d.%d (TID %d) (%s executor %s)"
        .formatted(
            identity.partition(),
            identity.attempt(),
            identity.stageId(),
            identity.stageAttempt(),
            identity.taskId(),
            executor.info().host(),
            executor.info().id());
  }
}
