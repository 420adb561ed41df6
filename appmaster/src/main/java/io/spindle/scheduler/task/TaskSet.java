package io.spindle.scheduler.task;

import io.spindle.backend.Job;
import io.spindle.codec.JavaSerialization;
import io.spindle.conf.Settings;
import io.spindle.error.Unchecked;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToExecutor;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import io.spindle.task.TaskIdentity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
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

  final Plan plan;
  final PendingTasks pending;
  final Set<LaunchedTask> launched = new LinkedHashSet<>();
  final Set<ExecutorSlots> holdersOfCode = new LinkedHashSet<>();

  private final TaskSetOwner owner;
  private final Slots slots;
  private final Clock clock;
  private final int maxFailures;
  private final Exclusions exclusions;
  private final Speculation speculation;
  private final Progress[] tasks;
  private final Metrics metrics = new Metrics();
  private int unfinished;
  private long typicalNanos = Long.MAX_VALUE;

  /** Until the next success. Or tasks behind a slow one would be recalled and queued for ever. */
  private boolean queueingPaused;

  private boolean stopped;
  private boolean cancelled;

  /**
   * What to run.
   *
   * @param jobId the earliest job that needs it, which gives its place in line
   */
  public record Plan(
      ToExecutor.StageCode code, int[] partitions, int jobId, boolean writesShuffle) {}

  private static final class Progress {
    /** Two while a speculative copy runs. */
    final List<LaunchedTask> copies = new ArrayList<>(0);

    int attempts;
    int failures;
    boolean succeeded;
    @Nullable LaunchedTask committer;
  }

  TaskSet(Plan plan, TaskSetOwner owner, TaskEnvironment environment) {
    Settings settings = environment.settings();
    this.plan = plan;
    this.owner = owner;
    this.slots = environment.slots();
    this.clock = environment.clock();
    this.unfinished = plan.partitions().length;
    this.maxFailures = settings.get(TaskSettings.MAX_FAILURES);
    this.exclusions = new Exclusions(settings, slots, environment.applicationFailures());
    this.speculation = new Speculation(settings, unfinished, clock.nanos());
    this.pending =
        new PendingTasks(
            Arrays.stream(plan.partitions()).mapToObj(owner::preference).toList(),
            slots,
            settings,
            clock.nanos());
    this.tasks = new Progress[unfinished];
    Arrays.setAll(tasks, index -> new Progress());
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
    launched.forEach(task -> task.kill(reason, interrupt));
  }

  private void stop() {
    stopped = true;
    pending.clear();
  }

  /** A set that has succeeded does not wait for the copies that lost. */
  boolean isOver() {
    return unfinished == 0 || (launched.isEmpty() && pending.count() == 0);
  }

  void end() {
    if (unfinished == 0) {
      exclusions.stageSucceeded(clock.nanos());
    }
    holdersOfCode.stream()
        .filter(executor -> slots.hasExecutor(executor.info().id()))
        .forEach(executor -> executor.send(new ToExecutor.ForgetStage(plan.code().codeId())));
    owner.ended(metrics);
  }

  /** How many of its tasks may wait behind each slot: none, until they have proved to be short. */
  int queueDepth() {
    return queueingPaused
        ? 0
        : (int) Math.min(MAX_QUEUED_PER_SLOT, QUEUED_NANOS_PER_SLOT / Math.max(1, typicalNanos));
  }

  boolean hasSpeculativeWaiting() {
    return pending.anyMatch(task -> !tasks[task].copies.isEmpty());
  }

  void speculate(long now) {
    for (LaunchedTask straggler :
        stopped ? List.<LaunchedTask>of() : speculation.stragglers(launched, now)) {
      Progress task = tasks[straggler.index];
      if (task.copies.size() == 1 && !task.succeeded && task.committer == null) {
        pending.add(straggler.index);
      }
    }
  }

  /** Takes the best waiting task for an executor, if there is one that it may run. */
  @Nullable LaunchedTask poll(ExecutorSlots executor, long taskId, long now) {
    ExecutorInfo info = executor.info();
    if (pending.count() == 0 || !exclusions.allows(info, now)) {
      return null;
    }
    int index =
        pending.poll(
            info, now, task -> exclusions.allows(task, info, now) && isApartFromCopies(task, info));
    if (index < 0) {
      return null;
    }
    ToExecutor.StageCode code = plan.code();
    TaskIdentity identity =
        new TaskIdentity(
            taskId,
            code.stageId(),
            code.stageAttempt(),
            plan.partitions()[index],
            code.partitionCount(),
            tasks[index].attempts++);
    try {
      ToExecutor.TaskSpec spec =
          new ToExecutor.TaskSpec(
              taskId,
              code.codeId(),
              identity.partition(),
              identity.attempt(),
              owner.inputs(identity.partition()));
      LaunchedTask task = new LaunchedTask(this, index, identity, executor);
      if (holdersOfCode.add(executor)) {
        executor.send(code);
      }
      executor.sendLater(spec);
      launched.add(task);
      tasks[index].copies.add(task);
      return task;
    } catch (Throwable e) {
      fail(
          "The input of task %d in stage %d cannot be serialized: %s"
              .formatted(identity.partition(), identity.stageId(), Unchecked.describe(e)),
          JavaSerialization.toBytesOrNull(e));
      return null;
    }
  }

  /** A second copy runs on another node or, if there is only one, on another executor. */
  private boolean isApartFromCopies(int task, ExecutorInfo executor) {
    for (LaunchedTask copy : tasks[task].copies) {
      ExecutorInfo taken = copy.executor.info();
      if (slots.nodeCount() > 1
          ? taken.blocks().node().equals(executor.blocks().node())
          : taken.equals(executor)) {
        return false;
      }
    }
    return true;
  }

  boolean authorizeCommit(LaunchedTask asker) {
    Progress task = tasks[asker.index];
    if (!cancelled && !task.succeeded && task.committer == null) {
      task.committer = asker;
      owner.committing();
    }
    asker.deniedCommit = cancelled || task.committer != asker;
    return !asker.deniedCommit;
  }

  void taskEnded(LaunchedTask ended, TaskEnd end, Metrics measured) {
    Progress task = tasks[ended.index];
    launched.remove(ended);
    task.copies.remove(ended);
    task.committer = task.committer == ended ? null : task.committer;
    metrics.addAll(measured);
    if (cancelled || task.succeeded) {
      if (end instanceof TaskEnd.Succeeded result) {
        owner.superfluous(result);
      }
      return;
    }
    if (end instanceof TaskEnd.Succeeded result) {
      succeed(ended, result, measured.get(Metric.RUN_NANOS));
      return;
    } else if (end instanceof TaskEnd.FetchFailed || end instanceof TaskEnd.CacheLost) {
      stop();
      owner.inputLost(end);
    } else if (end instanceof TaskEnd.Failed failure && !ended.deniedCommit) {
      charge(ended, failure);
    } else if (end instanceof TaskEnd.Recalled) {
      queueingPaused = true;
      task.attempts -= task.attempts == ended.identity.attempt() + 1 ? 1 : 0;
    }
    if (!stopped && task.copies.isEmpty()) {
      pending.add(ended.index);
    }
  }

  private void succeed(LaunchedTask winner, TaskEnd.Succeeded result, long nanos) {
    Progress task = tasks[winner.index];
    task.succeeded = true;
    unfinished--;
    queueingPaused = false;
    pending.succeeded(winner.index);
    task.copies.forEach(loser -> loser.kill("Another attempt succeeded.", true));
    speculation.succeeded(nanos);
    // It follows the first tasks down at once, as they pay for loading and compiling the code.
    typicalNanos = nanos < typicalNanos / 8 ? nanos : typicalNanos + (nanos - typicalNanos) / 8;
    owner.succeeded(winner.identity.partition(), result);
  }

  private void charge(LaunchedTask failed, TaskEnd.Failed failure) {
    int count = ++tasks[failed.index].failures;
    if (count < maxFailures && failure.retriable()) {
      exclusions.failed(failed.index, failed.executor.info(), clock.nanos());
      LOG.warn(
          "Lost {}, which will run again: {}",
          failed.describe(),
          failure.stackTrace().lines().findFirst().orElse(""));
      return;
    }
    TaskIdentity id = failed.identity;
    fail(
        "Task %d in stage %d.%d failed %d times, most recent failure: Lost %s: %s"
            .formatted(
                id.partition(),
                id.stageId(),
                id.stageAttempt(),
                count,
                failed.describe(),
                failure.stackTrace().stripTrailing()),
        failure.exception());
  }

  private void fail(String reason, byte @Nullable [] exception) {
    cancel("Another task of the stage failed.");
    owner.failed(reason, exception);
  }
}
