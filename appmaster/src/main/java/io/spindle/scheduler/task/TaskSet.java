package io.spindle.scheduler.task;

import io.spindle.backend.Job;
import io.spindle.conf.Settings;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToExecutor;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import io.spindle.task.TaskIdentity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The tasks of one attempt at a stage: which wait, which run, and how often each has failed. */
public final class TaskSet {
  private static final Logger LOG = LoggerFactory.getLogger(TaskSet.class);

  /** Enough work queued on a slot to cover the round trip to the driver. */
  private static final long QUEUED_NANOS_PER_SLOT = TimeUnit.MILLISECONDS.toNanos(5);

  private static final int MAX_QUEUED_PER_SLOT = 128;
  private static final long NOBODY = -1;

  final Plan plan;
  final PendingTasks pending;
  final Set<LaunchedTask> launched = new LinkedHashSet<>();
  final Set<ExecutorSlots> holdersOfCode = new LinkedHashSet<>();

  private final TaskSetOwner owner;
  private final Slots slots;
  private final int maxFailures;
  private final int[] attempts;
  private final int[] failures;
  private final long[] committers;
  private final BitSet succeeded = new BitSet();
  private final Metrics metrics = new Metrics();
  private long typicalNanos = Long.MAX_VALUE;
  private boolean stopped;
  private boolean cancelled;

  /**
   * What to run.
   *
   * @param jobId the earliest job that needs it, which gives its place in line
   * @param epoch of the shuffles that it reads
   */
  public record Plan(
      ToExecutor.StageCode code, int[] partitions, int jobId, boolean writesShuffle, long epoch) {}

  TaskSet(Plan plan, TaskSetOwner owner, Slots slots, Settings settings, long now) {
    int size = plan.partitions().length;
    this.plan = plan;
    this.owner = owner;
    this.slots = slots;
    this.maxFailures = settings.get(TaskSettings.MAX_FAILURES);
    this.pending =
        new PendingTasks(
            Arrays.stream(plan.partitions()).mapToObj(owner::preference).toList(), settings, now);
    this.attempts = new int[size];
    this.failures = new int[size];
    this.committers = new long[size];
    Arrays.fill(committers, NOBODY);
  }

  /** Whether it starts no more tasks. */
  public boolean isStopped() {
    return stopped;
  }

  /** Kills the running tasks and ignores whatever they still report. */
  public void cancel(String reason) {
    stop();
    cancelled = true;
    boolean interrupt = Boolean.parseBoolean(plan.code().properties().get(Job.INTERRUPT_ON_CANCEL));
    launched.forEach(
        task -> task.executor.send(new ToExecutor.Kill(task.identity.taskId(), reason, interrupt)));
  }

  private void stop() {
    stopped = true;
    pending.clear();
  }

  boolean isOver() {
    return launched.isEmpty() && pending.count() == 0;
  }

  void end() {
    holdersOfCode.stream()
        .filter(executor -> slots.hasExecutor(executor.info().id()))
        .forEach(executor -> executor.send(new ToExecutor.ForgetStage(plan.code().codeId())));
    owner.ended(metrics);
  }

  /** How many of its tasks may wait behind each slot: none, until they have proved to be short. */
  int queueDepth() {
    return (int) Math.min(MAX_QUEUED_PER_SLOT, QUEUED_NANOS_PER_SLOT / Math.max(1, typicalNanos));
  }

  TaskIdentity nextAttempt(int index, long taskId) {
    ToExecutor.StageCode code = plan.code();
    return new TaskIdentity(
        taskId,
        code.stageId(),
        code.stageAttempt(),
        plan.partitions()[index],
        code.partitionCount(),
        attempts[index]++);
  }

  /** Null if the task's input cannot be sent, which fails the set. */
  ToExecutor.@Nullable TaskSpec describe(TaskIdentity task) {
    try {
      return new ToExecutor.TaskSpec(
          task.taskId(),
          plan.code().codeId(),
          task.partition(),
          task.attempt(),
          owner.inputs(task.partition()));
    } catch (Exception | StackOverflowError e) {
      fail(
          "The input of task %d in stage %d cannot be serialized: %s"
              .formatted(task.partition(), task.stageId(), e),
          null);
      return null;
    }
  }

  boolean authorizeCommit(LaunchedTask task) {
    if (!cancelled && committers[task.index] == NOBODY) {
      committers[task.index] = task.identity.taskId();
    }
    return !cancelled && committers[task.index] == task.identity.taskId();
  }

  void taskEnded(LaunchedTask task, TaskEnd end, Metrics measured) {
    launched.remove(task);
    metrics.addAll(measured);
    if (end instanceof TaskEnd.Succeeded result) {
      succeed(task, result, measured.get(Metric.RUN_NANOS));
      return;
    }
    if (committers[task.index] == task.identity.taskId()) {
      committers[task.index] = NOBODY;
    }
    if (cancelled || succeeded.get(task.index)) {
      return;
    }
    if (end instanceof TaskEnd.FetchFailed || end instanceof TaskEnd.CacheLost) {
      stop();
      owner.inputLost(end);
    } else if (end instanceof TaskEnd.Failed failure) {
      charge(task, failure);
    } else if (end instanceof TaskEnd.Recalled
        && attempts[task.index] == task.identity.attempt() + 1) {
      attempts[task.index]--;
    }
    if (!stopped) {
      pending.add(task.index, slots);
    }
  }

  private void succeed(LaunchedTask task, TaskEnd.Succeeded result, long nanos) {
    if (cancelled || succeeded.get(task.index)) {
      owner.superfluous(result);
      return;
    }
    succeeded.set(task.index);
    // It follows the first tasks down at once, as they pay for loading and compiling the code.
    typicalNanos = nanos < typicalNanos / 8 ? nanos : typicalNanos + (nanos - typicalNanos) / 8;
    owner.succeeded(task.identity.partition(), result);
  }

  private void charge(LaunchedTask task, TaskEnd.Failed failure) {
    int count = ++failures[task.index];
    if (count < maxFailures && failure.retriable()) {
      LOG.warn(
          "Lost {}, which will run again: {}",
          task.describe(),
          failure.stackTrace().lines().findFirst().orElse(""));
      return;
    }
    TaskIdentity id = task.identity;
    fail(
        "Task %d in stage %d.%d failed %d times, most recent failure: Lost %s: %s"
            .formatted(
                id.partition(),
                id.stageId(),
                id.stageAttempt(),
                count,
                task.describe(),
                failure.stackTrace().stripTrailing()),
        failure.exception());
  }

  private void fail(String reason, byte @Nullable [] exception) {
    cancel("Another task of the stage failed.");
    owner.failed(reason, exception);
  }
}
