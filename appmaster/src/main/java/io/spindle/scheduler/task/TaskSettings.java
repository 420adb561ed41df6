package io.spindle.scheduler.task;

import io.spindle.conf.Setting;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

/** The settings that govern where tasks run and how often. */
public final class TaskSettings {
  public static final Setting<Integer> MAX_FAILURES =
      Setting.integer("spark.task.maxFailures")
          .doc(
              "How often one task may fail before its job does. A local master allows 1 unless it names a number.")
          .check(count -> count > 0, "it must be at least 1")
          .defaultValue("4");

  static final Setting<Duration> LOCALITY_WAIT =
      Setting.duration("spark.locality.wait", ChronoUnit.MILLIS)
          .doc(
              "How long tasks wait for a slot near their data before they settle for the next best.")
          .defaultValue("3s");

  static final Setting<Duration> PROCESS_WAIT =
      localityWait("process", "the executor that has their data cached");
  static final Setting<Duration> NODE_WAIT = localityWait("node", "a host that has their data");

  static final Setting<Duration> RACK_WAIT = localityWait("rack", "a rack that has their data");

  private TaskSettings() {}

  private static Setting<Duration> localityWait(String level, String place) {
    return Setting.duration("spark.locality.wait." + level, ChronoUnit.MILLIS)
        .doc("How long tasks wait for " + place + ".")
        .derivedDefault(LOCALITY_WAIT.key(), settings -> settings.get(LOCALITY_WAIT));
  }
}
