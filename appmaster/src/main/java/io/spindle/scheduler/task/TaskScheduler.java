package io.spindle.scheduler.task;

import io.spindle.backend.BackendContext;
import io.spindle.conf.Settings;
import io.spindle.event.EngineEvent;
import io.spindle.event.EngineEvent.TaskOutcome;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.TaskEnd;
import io.spindle.protocol.ToDriver;
import io.spindle.scheduler.data.ExecutorHandle;
import io.spindle.task.Metrics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Fills executors' slots with the tasks of the running sets.
 *
 * <p>Tasks that have proved very short are also queued on executors, so that a slot never idles for
 * a round trip. Should another executor run dry meanwhile, the queued tasks are recalled.
 */
public final class TaskScheduler {
  private final TaskEnvironment environment;
  private final Pools pools;
  private final Clock clock;
  private final Consumer<EngineEvent> events;
  private final Slots slots;
  private final List<TaskSet> sets = new ArrayList<>();
  private final Map<Long, LaunchedTask> launched = new HashMap<>();

  /** Executors whose tasks changed since the last launch. */
  private final Set<ExecutorSlots> changed = new LinkedHashSet<>();

  private final Set<ExecutorSlots> withQueue = new LinkedHashSet<>();
  private long nextTaskId;

  public TaskScheduler(BackendContext context, Clock clock, Provisioner topology) {
    Settings settings = context.settings();
    this.clock = clock;
    this.events = context.events();
    this.slots = new Slots(topology);
    this.pools = new Pools(settings, context.codecs().classLoader());
    FailureTally failures =
        new FailureTally(
            settings.get(ExclusionSettings.APPLICATION_PER_EXECUTOR),
            settings.get(ExclusionSettings.APPLICATION_PER_NODE),
            settings.get(ExclusionSettings.TIMEOUT).toNanos());
    this.environment = new TaskEnvironment(settings, clock, slots, failures);
  }

  public TaskSet submit(TaskSet.Plan plan, TaskSetOwner owner) {
    TaskSet set = new TaskSet(plan, owner, environment);
    sets.add(set);
    pools.add(set);
    return set;
  }

  public Workload workload() {
    return new Workload(sets, environment);
  }

  public void executorAdded(ExecutorHandle executor) {
    slots.add(executor, clock.nanos());
  }

  /** Gives the executor no more tasks. Those that are running may finish. */
  public void drain(String executorId) {
    ExecutorSlots executor = slots.get(executorId);
    if (executor != null) {
      executor.draining = true;
      executor.recallQueued();
      slots.update(executor);
    }
  }

  /** Spares new tasks from being charged for a death that came before them. */
  public void disconnected(String executorId) {
    ExecutorSlots executor = slots.get(executorId);
    if (executor != null) {
      executor.disconnected = true;
      drain(executorId);
    }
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
    task.executor.lastActive = clock.nanos();
    touch(task.executor);
    task.set.taskEnded(task, end, metrics);
  }

  public boolean authorizeCommit(long taskId) {
    LaunchedTask task = launched.get(taskId);
    return task != null && task.set.authorizeCommit(task);
  }

  /** Launches what it can, and ends the sets that have nothing left to do. */
  public void launch() {
    long now = clock.nanos();
    environment.applicationFailures().expire(now);
    sets.forEach(set -> set.speculate(now));
    fillSlots(now);
    if (hasPending()) {
      changed.stream()
          .filter(executor -> !executor.hasFreeSlot())
          .toList()
          .forEach(executor -> fillQueue(executor, now));
    } else if (!slots.withFreeSlot().isEmpty()) {
      withQueue.forEach(ExecutorSlots::recallQueued);
    }
    sets.forEach(set -> set.pending.offersEnded(now));
    changed.forEach(ExecutorSlots::flush);
    changed.clear();
    for (TaskSet set : sets.stream().filter(TaskSet::isOver).toList()) {
      sets.remove(set);
      pools.remove(set);
      set.end();
    }
  }

  /** One task to each executor in turn spreads a small stage over the cluster. */
  private void fillSlots(long now) {
    if (slots.withFreeSlot().isEmpty() || !hasPending()) {
      return;
    }
    Deque<ExecutorSlots> turns = new ArrayDeque<>(slots.withFreeSlot());
    while (!turns.isEmpty() && hasPending()) {
      ExecutorSlots executor = turns.remove();
      if (pools.offer(set -> launchOne(set, executor, now)) != null && executor.hasFreeSlot()) {
        turns.add(executor);
      }
    }
  }

  private boolean hasPending() {
    for (TaskSet set : sets) {
      if (set.pending.count() > 0) {
        return true;
      }
    }
    return false;
  }

  private void fillQueue(ExecutorSlots executor, long now) {
    TaskSet set = pools.offer(first -> true);
    if (set == null || executor.draining) {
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
    LaunchedTask task = set.poll(executor, nextTaskId, now);
    if (task == null) {
      return false;
    }
    launched.put(nextTaskId++, task);
    if (executor.add(task)) {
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
    task.startNanos = clock.nanos();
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
