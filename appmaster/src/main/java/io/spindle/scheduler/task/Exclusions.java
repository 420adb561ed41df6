package io.spindle.scheduler.task;

import io.spindle.conf.Settings;
import io.spindle.protocol.ExecutorInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Where the tasks of one set should not run, because of failures there. */
final class Exclusions {
  private final Settings settings;
  private final Slots slots;
  private final FailureTally application;
  private final FailureTally stage;
  private final Optional<Boolean> enabled;
  private final Map<Integer, List<ExecutorInfo>> failuresByTask = new LinkedHashMap<>();
  private long lastFailure;

  Exclusions(Settings settings, Slots slots, FailureTally application) {
    this.settings = settings;
    this.slots = slots;
    this.application = application;
    this.stage =
        new FailureTally(
            settings.get(ExclusionSettings.STAGE_PER_EXECUTOR),
            settings.get(ExclusionSettings.STAGE_PER_NODE),
            Long.MAX_VALUE);
    this.enabled = settings.get(ExclusionSettings.ENABLED);
  }

  void failed(int task, ExecutorInfo executor, long now) {
    if (enabled.orElse(true)) {
      List<ExecutorInfo> earlier =
          failuresByTask.computeIfAbsent(task, unused -> new ArrayList<>());
      if (enabled.isPresent() && !earlier.contains(executor)) {
        stage.add(executor, now);
      }
      earlier.add(executor);
      lastFailure = now;
    }
  }

  /** Only a stage that succeeds shows that its failures were the executors' and not its own. */
  void stageSucceeded(long now) {
    if (enabled.orElse(false)) {
      failuresByTask
          .values()
          .forEach(
              executors ->
                  executors.stream()
                      .distinct()
                      .forEach(executor -> application.add(executor, now)));
    }
  }

  /** Whether any task of the set may run on the executor. */
  boolean allows(ExecutorInfo executor, long now) {
    return !avoids(executor, application::excludes)
        && (isOutOfPatience(now) || !avoids(executor, this::excludesForStage));
  }

  boolean allows(int task, ExecutorInfo executor, long now) {
    List<ExecutorInfo> failures = failuresByTask.get(task);
    if (failures == null || isOutOfPatience(now)) {
      return true;
    }
    Predicate<ExecutorInfo> byExecutor =
        other ->
            excludesForStage(other)
                || Collections.frequency(failures, other)
                    >= settings.get(ExclusionSettings.TASK_PER_EXECUTOR);
    Predicate<ExecutorInfo> byNode =
        other ->
            failures.stream()
                    .filter(failed -> failed.blocks().node().equals(other.blocks().node()))
                    .count()
                >= settings.get(ExclusionSettings.TASK_PER_NODE);
    return !avoids(executor, byExecutor) && !avoids(executor, byExecutor.or(byNode));
  }

  private boolean excludesForStage(ExecutorInfo executor) {
    return application.excludes(executor) || stage.excludes(executor);
  }

  private boolean isOutOfPatience(long now) {
    return !failuresByTask.isEmpty()
        && now - lastFailure > settings.get(ExclusionSettings.PATIENCE).toNanos();
  }

  /** An executor is avoided only while there is another to turn to. */
  private boolean avoids(ExecutorInfo executor, Predicate<ExecutorInfo> excluded) {
    return excluded.test(executor)
        && slots.all().stream().anyMatch(other -> !other.draining && !excluded.test(other.info()));
  }
}
