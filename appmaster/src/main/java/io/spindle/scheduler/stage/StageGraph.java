package io.spindle.scheduler.stage;

import io.spindle.backend.Job;
import io.spindle.backend.JobObserver;
import io.spindle.event.EngineEvent;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.Lineage;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.scheduler.data.CacheRegistry;
import io.spindle.scheduler.data.ShuffleRegistry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The running jobs, and the map stages that they share. */
final class StageGraph {
  private final ShuffleRegistry shuffles;
  private final StageInputs inputs;
  private final Freshness freshness;
  private final Set<ResultStage> jobs = new LinkedHashSet<>();
  private final Map<Integer, MapStage> mapStages = new LinkedHashMap<>();
  private int nextStageId;

  StageGraph(ShuffleRegistry shuffles, StageInputs inputs, Freshness freshness) {
    this.freshness = freshness;
    this.shuffles = shuffles;
    this.inputs = inputs;
  }

  /** Adds a job, numbering its stages parents first. */
  ResultStage add(Job job, JobObserver observer, CacheRegistry cache) {
    Node<?> last = job.work().node();
    List<Node<?>> needed =
        cache.isWhollyCached(last)
            ? List.of()
            : Lineage.parentsFirst(
                last,
                edge ->
                    !cache.isWhollyCached(edge.parent())
                        && !(edge instanceof Shuffle shuffle && shuffles.of(shuffle).isComplete()));
    List<MapStage> stages = new ArrayList<>();
    for (Node<?> node : needed) {
      for (Dependency edge : node.dependencies()) {
        if (edge instanceof Shuffle shuffle) {
          stages.add(stageOf(shuffle));
        }
      }
    }
    ResultStage result = new ResultStage(nextStageId++, job, observer);
    result.mapStages.addAll(stages);
    jobs.add(result);
    return result;
  }

  private MapStage stageOf(Shuffle shuffle) {
    return mapStages.computeIfAbsent(
        shuffle.id(), id -> new MapStage(nextStageId++, shuffle, shuffles));
  }

  List<ResultStage> jobs() {
    return List.copyOf(jobs);
  }

  boolean hasJobs() {
    return !jobs.isEmpty();
  }

  boolean needsShuffle(int shuffleId) {
    return mapStages.containsKey(shuffleId);
  }

  boolean contains(ResultStage job) {
    return jobs.contains(job);
  }

  List<ResultStage> jobsNeeding(Stage stage) {
    return jobs.stream().filter(job -> job == stage || job.mapStages.contains(stage)).toList();
  }

  /** Removes a job. Returns its stages that no other job needs. */
  List<Stage> remove(ResultStage job) {
    jobs.remove(job);
    List<Stage> unneeded = new ArrayList<>(List.of(job));
    for (MapStage stage : job.mapStages) {
      if (jobsNeeding(stage).isEmpty()) {
        unneeded.add(stage);
        mapStages.remove(stage.shuffle.id());
      }
    }
    return unneeded;
  }

  Stream<Stage> stages() {
    return Stream.concat(jobs.stream(), mapStages.values().stream());
  }

  /** The stages that a job is waiting for which have all their input and no attempt. */
  List<Stage> readyStages(ResultStage job) {
    List<Stage> ready = new ArrayList<>();
    Set<Stage> seen = new HashSet<>();
    Deque<Stage> waiting = new ArrayDeque<>(List.of(job));
    while (!waiting.isEmpty()) {
      Stage stage = waiting.remove();
      if (stage.attempt != null && stage.attempt.isLive()) {
        continue;
      }
      List<MapStage> missing = awaitedInputs(stage).stream().map(this::stageOf).toList();
      if (missing.isEmpty() && stage.attempt == null) {
        ready.add(stage);
      }
      job.mapStages.addAll(missing);
      missing.stream().filter(seen::add).forEach(waiting::add);
    }
    return ready;
  }

  /** The shuffles that must be completed, or checked, before a stage can run. */
  List<Shuffle> awaitedInputs(Stage stage) {
    List<Shuffle> awaited = new ArrayList<>(freshness.doubtfulInputs(stage));
    for (Shuffle shuffle : inputs.shufflesOf(stage)) {
      if (!shuffles.of(shuffle).isComplete()) {
        awaited.add(shuffle);
      }
    }
    return awaited;
  }

  EngineEvent.StageSummary summarize(Stage stage, int taskCount) {
    List<Integer> parents =
        inputs.shufflesOf(stage).stream()
            .map(shuffle -> mapStages.get(shuffle.id()))
            .filter(Objects::nonNull)
            .map(parent -> parent.id)
            .toList();
    return new EngineEvent.StageSummary(
        stage.id,
        stage.attempts,
        stage.name,
        taskCount,
        stage instanceof MapStage,
        parents,
        !(stage instanceof MapStage map && map.outputs.isComplete()));
  }
}
