package io.spindle.simulation;

import io.spindle.event.EngineEvent;
import io.spindle.protocol.ToExecutor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What has happened in a run, to judge its outcomes by. */
final class History {
  final List<EngineEvent.TaskSummary> starts = new ArrayList<>();
  final List<EngineEvent.TaskEnded> ends = new ArrayList<>();
  final List<EngineEvent.StageSummary> attempts = new ArrayList<>();
  final Set<String> merged = new HashSet<>();
  final Set<Object> unconfirmed = new HashSet<>();

  /**
   * What the jobs that read all their partitions have seen, since the program was last told of a
   * change.
   */
  Contents seen = Contents.NONE;

  final Set<Integer> changedShuffles = new HashSet<>();
  final Map<Long, String> fileOfTask = new HashMap<>();

  /** Executors that the application is to blame for. */
  int crashes;

  /** Faults that made files unreadable. */
  int damages;

  private final Map<Contents.Output, Long> checksums = new HashMap<>();
  private final Map<String, Integer> diskFailures = new HashMap<>();

  /** What a task adds to an accumulator; {@code owner} is its shuffle or else its job. */
  record Update(boolean ofShuffle, int owner, int partition) {}

  void wrote(Contents.Output output, long checksum) {
    Long earlier = checksums.put(output, checksum);
    if (earlier != null && earlier != checksum) {
      changedShuffles.add(output.shuffleId());
    }
  }

  void diskFailed(ToExecutor.StageCode code, int partition) {
    diskFailures.merge(
        "Task %d in stage %d.%d ".formatted(partition, code.stageId(), code.stageAttempt()),
        1,
        Integer::sum);
  }

  /** How often a disk failed the task that {@code message} is about. */
  int diskFailuresOf(String message) {
    return diskFailures.entrySet().stream()
        .filter(task -> message.contains(task.getKey()))
        .mapToInt(Map.Entry::getValue)
        .sum();
  }

  long count(EngineEvent.TaskOutcome outcome) {
    return ends.stream().filter(end -> end.outcome() == outcome).count();
  }

  /** The hosts on which a stage's tasks started, in order. */
  List<String> hostsOf(int stageId) {
    return starts.stream()
        .filter(task -> task.identity().stageId() == stageId)
        .map(EngineEvent.TaskSummary::host)
        .toList();
  }

  /** How many tasks of a stage the driver takes to be running. */
  long running(int stageId) {
    return hostsOf(stageId).size()
        - ends.stream().filter(end -> end.task().identity().stageId() == stageId).count();
  }

  EngineEvent.TaskSummary lastStart() {
    return starts.get(starts.size() - 1);
  }
}
