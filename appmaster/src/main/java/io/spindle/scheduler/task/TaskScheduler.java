package io.spindle.scheduler.task;

import io.spindle.conf.Settings;
import io.spindle.event.EngineEvent;
import io.spindle.event.EngineEvent.TaskOutcome;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.protocol.ToExecutor;
import io.spindle.scheduler.data.ExecutorHandle;
import io.spindle.task.Metrics;
import io.spindle.task.TaskIdentity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fills executors' slots with the tasks of the running sets.
 *
 * <p>Tasks that have proved very short are also queued on executors, so that a slot never idles for
 * a round trip. Should another executor run dry meanwhile, the queued tasks are recalled.
 */
public final class TaskScheduler {
  private static final Comparator<TaskSet> FIRST_IN =
      Comparator.<TaskSet>comparingInt(set -> set.plan.jobId())
          .thenComparingInt(set -> set.plan.code().stageId());

  private final Settings settings;
  private final Clock clock;
  private final Consumer<EngineEvent> events;
  private final Slots slots = new Slots();
  private final List<TaskSet> sets = new ArrayList<>();
  private final Map<Long, LaunchedTask> launched = new HashMap<>();

  /** Executors whose tasks changed since the last launch. */
  private final Set<ExecutorSlots> changed = new LinkedHashSet<>();

  private final Set<ExecutorSlots> withQueue = new LinkedHashSet<>();
  private long nextTaskId;

  public TaskScheduler(Settings settings, Clock clock, Consumer<EngineEvent> events) {
    this.settings = settings;
    this.clock = clock;
    this.events = events;
  }

  public TaskSet submit(TaskSet.Plan plan, TaskSetOwner owner) {
    TaskSet set = new TaskSet(plan, owner, slots, settings, clock.nanos());
    sets.add(set);
    sets.sort(FIRST_IN);
    return set;
  }

  public void executorAdded(ExecutorHandle executor) {
    slots.add(executor);
  }

  public void executorLost(String executorId, String reason, boolean causedByApplication) {
    ExecutorSlots executor = slots.remove(executorId);
    changed.remove(executor);
    withQueue.remove(executor);
    String message = "Executor %s was lost: %s".formatted(executorId, reason);
    for (LaunchedTask task : executor.tasks()) {
      launched.remove(task.identity.taskId());
      report(task, TaskOutcome.EXECUTOR_LOST, message, new Metrics());
      boolean charged = causedByApplication && task.started != null;
      task.set.taskEnded(
          task,
          charged ? new TaskEnd.Failed(message, null, true) : new TaskEnd.Killed(message),
          new Metrics());
    }
  }

  public void taskEnded(ToDriver.TaskEnded message) {
    LaunchedTask task = launched.remove(message.taskId());
    if (task == null) {
      return;
    }
    TaskEnd end = message.end();
    Metrics metrics = new Metrics(message.metrics());
    if (task.started == null
        && !(end instanceof TaskEnd.Recalled || end instanceof TaskEnd.Killed)) {
      start(task); // It overtook the report of the task whose slot it took.
    }
    reportEnd(task, end, metrics);
    LaunchedTask successor = task.executor.remove(task);
    if (successor != null) {
      start(successor);
    }
    touch(task.executor);
    task.set.taskEnded(task, end, metrics);
  }

  public boolean authorizeCommit(long taskId) {
    LaunchedTask task = launched.get(taskId);
    return task != null && task.set.authorizeCommit(task);
  }

  public OptionalLong epochOf(long taskId) {
    LaunchedTask task = launched.get(taskId);
    return task == null ? OptionalLong.empty() : OptionalLong.of(task.set.plan.epoch());
  }

  /** Launches what it can, and ends the sets that have nothing left to do. */
  public void launch() {
    long now = clock.nanos();
    // One task to each executor in turn spreads a small stage over the cluster.
    for (boolean progress = hasPending(); progress; ) {
      progress = false;
      for (ExecutorSlots executor : List.copyOf(slots.withFreeSlot())) {
        progress |= sets.stream().anyMatch(set -> launchOne(set, executor, now));
      }
    }
    if (slots.withFreeSlot().isEmpty()) {
      List.copyOf(changed).forEach(executor -> fillQueue(executor, now));
    } else if (!hasPending()) {
      withQueue.forEach(ExecutorSlots::recallQueued);
    }
    changed.forEach(ExecutorSlots::flush);
    changed.clear();
    for (TaskSet set : sets.stream().filter(TaskSet::isOver).toList()) {
      sets.remove(set);
      set.end();
    }
  }

  private boolean hasPending() {
    return firstPending() != null;
  }

  private @Nullable TaskSet firstPending() {
    for (TaskSet set : sets) {
      if (set.pending.count() > 0) {
        return set;
      }
    }
    return null;
  }

  private void fillQueue(ExecutorSlots executor, long now) {
    TaskSet set = firstPending();
    if (set == null) {
      return;
    }
    // Never more than its share of what is left, so that the last tasks are still spread out.
    int depth =
        Math.min(
            set.queueDepth() * executor.info().cores(),
            1 + set.pending.count() / slots.all().size());
    boolean more = executor.queuedCount() <= depth / 2;
    while (more && executor.queuedCount() < depth) {
      more = launchOne(set, executor, now);
    }
  }

  private boolean launchOne(TaskSet set, ExecutorSlots executor, long now) {
    int index =
        set.pending.count() == 0 ? -1 : set.pending.poll(executor.info(), slots, now, task -> true);
    if (index < 0) {
      return false;
    }
    TaskIdentity identity = set.nextAttempt(index, nextTaskId++);
    ToExecutor.TaskSpec spec = set.describe(identity);
    if (spec == null) {
      return false;
    }
    if (set.holdersOfCode.add(executor)) {
      executor.send(set.plan.code());
    }
    LaunchedTask task = new LaunchedTask(set, index, identity, executor);
    launched.put(identity.taskId(), task);
    set.launched.add(task);
    if (executor.add(task, spec)) {
      start(task);
    }
    touch(executor);
    return true;
  }

  private void touch(ExecutorSlots executor) {
    slots.update(executor);
    changed.add(executor);
    if (executor.queuedCount() > 0) {
      withQueue.add(executor);
    } else {
      withQueue.remove(executor);
    }
  }

  private void start(LaunchedTask task) {
    ExecutorInfo executor = task.executor.info();
    task.started =
        new EngineEvent.TaskSummary(
            task.identity,
            task.set.plan.writesShuffle(),
            executor.id(),
            executor.host(),
            clock.wallMillis());
    events.accept(new EngineEvent.TaskStarted(task.started));
  }

  private void reportEnd(LaunchedTask task, TaskEnd end, Metrics metrics) {
    if (end instanceof TaskEnd.Succeeded) {
      report(task, TaskOutcome.SUCCEEDED, "", metrics);
    } else if (end instanceof TaskEnd.Failed failed) {
      report(task, TaskOutcome.FAILED, failed.stackTrace(), metrics);
    } else if (end instanceof TaskEnd.FetchFailed failed) {
      report(task, TaskOutcome.FETCH_FAILED, failed.reason(), metrics);
    } else if (end instanceof TaskEnd.CacheLost) {
      report(task, TaskOutcome.FETCH_FAILED, "A cached partition was lost.", metrics);
    } else {
      report(
          task,
          TaskOutcome.KILLED,
          end instanceof TaskEnd.Killed killed
              ? killed.reason()
              : "It was moved to an idle executor.",
          metrics);
    }
  }

  private void report(LaunchedTask task, TaskOutcome outcome, String reason, Metrics metrics) {
    if (task.started != null) {
      events.accept(
          new EngineEvent.TaskEnded(task.started, clock.wallMillis(), outcome, reason, metrics));
    }
  }
}
