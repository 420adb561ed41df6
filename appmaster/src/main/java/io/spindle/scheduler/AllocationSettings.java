package io.spindle.scheduler;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

/** Spark's settings for dynamic allocation. */
public final class AllocationSettings {
  private static final String PREFIX = "spark.dynamicAllocation.";
  private static final String FOREVER = "100000d";

  public static final Setting<Boolean> ENABLED =
      Setting.flag(PREFIX + "enabled")
          .doc("Whether the number of executors follows the work.")
          .defaultValue("false");

  static final Setting<Integer> MIN =
      count("minExecutors").doc("The fewest executors to keep.").defaultValue("0");

  public static final Setting<Integer> MAX =
      count("maxExecutors")
          .doc("The most executors to have.")
          .derivedDefault("no limit", settings -> Integer.MAX_VALUE);

  static final Setting<Integer> INITIAL =
      count("initialExecutors")
          .doc("Executors to start with, unless spark.executor.instances is more.")
          .derivedDefault(MIN.key(), settings -> settings.get(MIN));

  static final Setting<Double> RATIO =
      Setting.fraction(PREFIX + "executorAllocationRatio")
          .doc("The part to ask for of the executors that would run every task at once.")
          .check(ratio -> ratio > 0, "it must be above 0")
          .defaultValue("1");

  static final Setting<Duration> BACKLOG =
      time("schedulerBacklogTimeout")
          .doc("How long tasks wait before executors are added.")
          .defaultValue("1s");

  static final Setting<Duration> SUSTAINED_BACKLOG =
      time("sustainedSchedulerBacklogTimeout")
          .doc("The time between further additions, each twice the last.")
          .derivedDefault(BACKLOG.key(), settings -> settings.get(BACKLOG));

  static final Setting<Duration> IDLE =
      time("executorIdleTimeout")
          .doc("How long an executor idles before it is given back.")
          .defaultValue("60s");

  static final Setting<Duration> CACHED_IDLE =
      time("cachedExecutorIdleTimeout")
          .doc(
              "How long an executor idles before it is given back, if cached partitions would go with it.")
          .defaultValue(FOREVER);

  static final Setting<Duration> SHUFFLE_IDLE =
      Setting.duration(PREFIX + "shuffleTracking.timeout", ChronoUnit.MILLIS)
          .doc(
              "How long an executor idles before it is given back, if it serves shuffle output itself.")
          .defaultValue(FOREVER);

  private AllocationSettings() {}

  /** The number to start with, given what spark.executor.instances is set to, or 0. */
  public static int initialExecutors(Settings settings, int instances) {
    int initial = Math.max(instances, Math.max(settings.get(MIN), settings.get(INITIAL)));
    if (initial > settings.get(MAX) || settings.get(MAX) == 0) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "%s is %d, but must be at least 1 and at least the %d executors to start with."
              .formatted(MAX.key(), settings.get(MAX), initial));
    }
    return initial;
  }

  private static Setting.Builder<Integer> count(String name) {
    return Setting.integer(PREFIX + name).check(count -> count >= 0, "it cannot be negative");
  }

  private static Setting.Builder<Duration> time(String name) {
    return Setting.duration(PREFIX + name, ChronoUnit.SECONDS)
        .check(time -> !time.isNegative(), "it cannot be negative");
  }
}
