package io.spindle.scheduler.task;

import io.spindle.conf.Setting;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** When executors and nodes that fail tasks are avoided. The last ones left never are. */
public final class ExclusionSettings {
  private static final String PREFIX = "spark.excludeOnFailure.";

  static final Setting<Optional<Boolean>> ENABLED =
      Setting.flag(PREFIX + "enabled")
          .alsoKnownAs("spark.blacklist.enabled")
          .doc(
              "Unset, a failed task is retried elsewhere. True also excludes for whole stages and the application; false excludes nothing.")
          .optional();

  static final Setting<Duration> TIMEOUT =
      Setting.duration(PREFIX + "timeout", ChronoUnit.MILLIS)
          .alsoKnownAs("spark.blacklist.timeout")
          .doc("How long an executor stays excluded for the application.")
          .defaultValue("1h");

  static final Setting<Duration> PATIENCE =
      Setting.duration(
              "spark.scheduler.excludeOnFailure.unschedulableTaskSetTimeout", ChronoUnit.SECONDS)
          .doc("How long after a stage's last failure its tasks keep waiting for other executors.")
          .defaultValue("120s");

  static final Setting<Integer> TASK_PER_EXECUTOR =
      limit(
          "task.maxTaskAttemptsPerExecutor",
          1,
          "Failures of a task on an executor before it avoids that executor.");
  static final Setting<Integer> TASK_PER_NODE =
      limit(
          "task.maxTaskAttemptsPerNode",
          2,
          "Failures of a task on a node before it avoids that node.");
  static final Setting<Integer> STAGE_PER_EXECUTOR =
      limit(
          "stage.maxFailedTasksPerExecutor",
          2,
          "Different tasks that fail on an executor before their stage avoids it.");
  static final Setting<Integer> STAGE_PER_NODE =
      limit(
          "stage.maxFailedExecutorsPerNode",
          2,
          "Executors that a stage avoids on a node before it avoids the node.");
  static final Setting<Integer> APPLICATION_PER_EXECUTOR =
      limit(
          "application.maxFailedTasksPerExecutor",
          2,
          "Tasks of successful stages that fail on an executor before the application avoids it.");
  static final Setting<Integer> APPLICATION_PER_NODE =
      limit(
          "application.maxFailedExecutorsPerNode",
          2,
          "Executors that the application avoids on a node before it avoids the node.");

  private ExclusionSettings() {}

  private static Setting<Integer> limit(String name, int value, String doc) {
    return Setting.integer(PREFIX + name)
        .alsoKnownAs("spark.blacklist." + name)
        .doc(doc)
        .check(count -> count > 0, "it must be at least 1")
        .defaultValue(String.valueOf(value));
  }
}
