package io.spindle.scheduler.task;

import io.spindle.protocol.ExecutorInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Failed tasks by executor, and what is excluded for them within one stage or the application. */
final class FailureTally {
  private final int perExecutor;
  private final int perNode;
  private final long timeout;
  private final Map<ExecutorInfo, List<Long>> failureTimes = new LinkedHashMap<>();

  private final Map<String, Integer> excludedByNode = new HashMap<>();

  FailureTally(int perExecutor, int perNode, long timeout) {
    this.perExecutor = perExecutor;
    this.perNode = perNode;
    this.timeout = timeout;
  }

  void add(ExecutorInfo executor, long now) {
    List<Long> times = failureTimes.computeIfAbsent(executor, unused -> new ArrayList<>());
    times.add(now);
    if (times.size() == perExecutor) {
      excludedByNode.merge(executor.blocks().node(), 1, Integer::sum);
    }
  }

  void expire(long now) {
    failureTimes.forEach(
        (executor, times) -> {
          while (!times.isEmpty() && now - times.get(0) > timeout) {
            if (times.size() == perExecutor) {
              excludedByNode.merge(executor.blocks().node(), -1, Integer::sum);
            }
            times.remove(0);
          }
        });
    failureTimes.values().removeIf(List::isEmpty);
  }

  boolean isEmpty() {
    return failureTimes.isEmpty();
  }

  boolean excludes(ExecutorInfo executor) {
    return !isEmpty() && (excludesAlone(executor) || excludesNodeOf(executor));
  }

  private boolean excludesAlone(ExecutorInfo executor) {
    return failureTimes.getOrDefault(executor, List.of()).size() >= perExecutor;
  }

  private boolean excludesNodeOf(ExecutorInfo executor) {
    return excludedByNode.getOrDefault(executor.blocks().node(), 0) >= perNode;
  }

  Set<String> excludedHosts() {
    return failureTimes.keySet().stream()
        .filter(this::excludesNodeOf)
        .map(ExecutorInfo::host)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
