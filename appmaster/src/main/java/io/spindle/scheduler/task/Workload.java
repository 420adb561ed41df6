package io.spindle.scheduler.task;

import io.spindle.protocol.ExecutorInfo;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A live view of how busy the executors are and what is waiting for them. */
public final class Workload {
  private final List<TaskSet> sets;
  private final TaskEnvironment environment;

  Workload(List<TaskSet> sets, TaskEnvironment environment) {
    this.sets = sets;
    this.environment = environment;
  }

  /** Not counting those that are about to be taken away. */
  public int executorCount() {
    return (int) environment.slots().all().stream().filter(executor -> !executor.draining).count();
  }

  public long waitingCount() {
    return sets.stream().mapToLong(set -> set.pending.count()).sum();
  }

  public long runningCount() {
    return sets.stream().mapToLong(set -> set.launched.size()).sum();
  }

  public boolean hasSpeculativeWaiting() {
    return sets.stream().anyMatch(TaskSet::hasSpeculativeWaiting);
  }

  public Map<String, Integer> tasksByHost() {
    Map<String, Integer> counts = new HashMap<>();
    sets.forEach(set -> set.pending.countByHost(counts));
    return new TreeMap<>(counts);
  }

  public Set<String> excludedHosts() {
    return environment.applicationFailures().excludedHosts();
  }

  /** The executors that have had no task for at least {@code least}, and for how long. */
  public Map<ExecutorInfo, Duration> idleFor(Duration least, long now) {
    return idle(false, least, now);
  }

  /** The executors that will get no more tasks and have none left, and since when. */
  public Map<ExecutorInfo, Duration> drained(long now) {
    return idle(true, Duration.ZERO, now);
  }

  private Map<ExecutorInfo, Duration> idle(boolean draining, Duration least, long now) {
    Map<ExecutorInfo, Duration> idle = new LinkedHashMap<>();
    for (ExecutorSlots executor : environment.slots().all()) {
      Duration time = Duration.ofNanos(now - executor.lastActive);
      if (executor.isIdle()
          && !executor.disconnected
          && executor.draining == draining
          && time.compareTo(least) >= 0) {
        idle.put(executor.info(), time);
      }
    }
    return idle;
  }
}
