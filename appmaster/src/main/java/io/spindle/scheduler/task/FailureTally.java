package io.spindle.scheduler.task;

import io.spindle.protocol.ExecutorInfo;
import java.util.ArrayList;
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

  FailureTally(int perExecutor, int perNode, long timeout) {
    this.perExecutor = perExecutor;
    this.perNode = perNode;
    this.timeout = timeout;
  }

  void add(ExecutorInfo executor, long now) {
    failureTimes.computeIfAbsent(executor, unused -> new ArrayList<>()).add(now);
  }

  void expire(long now) {
    failureTimes
        .values()
        .removeIf(times -> times.removeIf(time -> now - time > timeout) && times.isEmpty());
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
    return failureTimes.keySet().stream()
            .filter(
                other ->
                    other.blocks().node().equals(executor.blocks().node()) && excludesAlone(other))
            .count()
        >= perNode;
  }

  Set<String> excludedHosts() {
    return failureTimes.keySet().stream()
        .filter(this::excludesNodeOf)
        .map(ExecutorInfo::host)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
