package io.spindle.scheduler.task;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Picks the tasks of one set that run so much longer than the others that a second copy may win.
 */
public final class Speculation {
  static final Setting<Boolean> ENABLED =
      Setting.flag("spark.speculation")
          .doc("Whether a straggling task gets a second copy on another executor.")
          .defaultValue("false");

  static final Setting<Duration> INTERVAL =
      Setting.duration("spark.speculation.interval", ChronoUnit.MILLIS)
          .doc("How often to look for stragglers.")
          .defaultValue("100ms");

  static final Setting<Double> QUANTILE =
      Setting.fraction("spark.speculation.quantile")
          .doc("The part of a stage's tasks that must have finished before any is copied.")
          .defaultValue("0.9");

  static final Setting<Double> MULTIPLIER =
      Setting.decimal("spark.speculation.multiplier")
          .doc("How many times the median a straggler has run.")
          .defaultValue("3");

  static final Setting<Duration> MIN_RUNTIME =
      Setting.duration("spark.speculation.minTaskRuntime", ChronoUnit.MILLIS)
          .doc("How long a task runs at least before it is copied.")
          .defaultValue("100ms");

  private final Settings settings;
  private final long[] durations;
  private final int needed;
  private final long interval;
  private int finished;
  private long nextLook;

  Speculation(Settings settings, int tasks, long now) {
    boolean enabled = settings.get(ENABLED);
    this.settings = settings;
    this.durations = new long[enabled ? tasks : 0];
    this.needed = enabled ? Math.max(1, (int) (tasks * settings.get(QUANTILE))) : Integer.MAX_VALUE;
    this.interval = settings.get(INTERVAL).toNanos();
    this.nextLook = now;
  }

  void succeeded(long nanos) {
    if (finished < durations.length) {
      durations[finished++] = nanos;
    }
  }

  /** Empty between looks. */
  List<LaunchedTask> stragglers(Collection<LaunchedTask> launched, long now) {
    if (finished < needed || now - nextLook < 0) {
      return List.of();
    }
    nextLook = now + interval;
    Arrays.sort(durations, 0, finished);
    double limit =
        Math.max(
            (double) settings.get(MIN_RUNTIME).toNanos(),
            settings.get(MULTIPLIER) * (double) durations[finished / 2]);
    return launched.stream()
        .filter(task -> task.started != null && now - task.startNanos > limit)
        .toList();
  }
}
