package io.spindle.monitor.tally;

import io.spindle.event.EngineEvent;
import io.spindle.monitor.view.View;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;
import io.spindle.task.TaskIdentity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Enough of a stage's tasks to show how they went, however many there are. */
final class TaskSample {
  private static final int MOST_SAMPLED = 600;
  private static final int MOST_SLOW = 20;
  private static final int MOST_FAILED = 20;

  private final Map<Long, EngineEvent.TaskSummary> running = new HashMap<>();
  private final List<View.Task> even = new ArrayList<>();
  private final PriorityQueue<View.Task> slowest =
      new PriorityQueue<>(Comparator.comparingLong(View.Task::millis));
  private final List<View.Task> failed = new ArrayList<>(0);
  private long stride = 1;
  private long succeeded;
  private long mostMillis;
  private long mostBytes;

  void started(EngineEvent.TaskSummary task) {
    running.put(task.identity().taskId(), task);
  }

  void ended(EngineEvent.TaskEnded end) {
    running.remove(end.task().identity().taskId());
    if (end.outcome() != EngineEvent.TaskOutcome.SUCCEEDED) {
      if (failed.size() < MOST_FAILED) {
        failed.add(
            viewOf(
                end.task(), end.outcome().name(), end.time(), end.metrics(), false, end.reason()));
      }
      return;
    }
    View.Task task =
        viewOf(
            end.task(),
            end.outcome().name(),
            end.time(),
            end.metrics(),
            succeeded++ % stride == 0,
            "");
    mostMillis = Math.max(mostMillis, task.millis());
    mostBytes = Math.max(mostBytes, task.bytes());
    if (task.sampled()) {
      even.add(task);
    }
    if (even.size() == MOST_SAMPLED) {
      for (int i = 0; i < MOST_SAMPLED / 2; i++) {
        even.set(i, even.get(2 * i));
      }
      even.subList(MOST_SAMPLED / 2, MOST_SAMPLED).clear();
      stride *= 2;
    }
    if (slowest.size() < MOST_SLOW || task.millis() > slowest.element().millis()) {
      slowest.add(viewOf(end.task(), task.outcome(), end.time(), end.metrics(), false, ""));
      if (slowest.size() > MOST_SLOW) {
        slowest.remove();
      }
    }
  }

  private static View.Task viewOf(
      EngineEvent.TaskSummary task,
      String outcome,
      long end,
      Metrics metrics,
      boolean sampled,
      String failure) {
    TaskIdentity identity = task.identity();
    return new View.Task(
        identity.taskId(),
        identity.partition(),
        identity.attempt(),
        task.executorId(),
        outcome,
        task.launchTime(),
        end,
        metrics.get(Metric.RUN_NANOS) / 1_000_000,
        metrics.get(Metric.GC_MILLIS),
        metrics.get(Metric.INPUT_BYTES) + metrics.get(Metric.SHUFFLE_READ_BYTES),
        metrics.get(Metric.SPILLED_BYTES),
        sampled,
        failure);
  }

  List<View.Task> tasks() {
    Map<Long, View.Task> byId = new TreeMap<>();
    Stream.of(slowest, even, failed)
        .flatMap(Collection::stream)
        .forEach(task -> byId.put(task.id(), task));
    running.values().stream()
        .limit(MOST_SAMPLED)
        .forEach(
            task ->
                byId.put(
                    task.identity().taskId(),
                    viewOf(task, "RUNNING", 0, new Metrics(), false, "")));
    return List.copyOf(byId.values());
  }

  View.Spread millis() {
    return spread(View.Task::millis, mostMillis);
  }

  View.Spread bytes() {
    return spread(View.Task::bytes, mostBytes);
  }

  private View.Spread spread(ToLongFunction<View.Task> value, long max) {
    long[] sorted =
        even.isEmpty() ? new long[1] : even.stream().mapToLong(value).sorted().toArray();
    int last = sorted.length - 1;
    return new View.Spread(
        sorted[0], sorted[last / 4], sorted[last / 2], sorted[3 * last / 4], max);
  }
}
