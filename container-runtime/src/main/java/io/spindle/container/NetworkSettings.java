package io.spindle.container;

import io.spindle.conf.Setting;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

/** How patient the processes of an application are with each other. */
public final class NetworkSettings {
  public static final Setting<Duration> TIMEOUT =
      Setting.duration("spark.network.timeout", ChronoUnit.SECONDS)
          .doc("How long another process may be silent before it counts as lost.")
          .check(time -> time.toMillis() > 0, "it must be positive")
          .defaultValue("120s");

  public static final Setting<Integer> FETCH_RETRIES =
      Setting.integer("spark.shuffle.io.maxRetries")
          .doc("How often a fetch is tried again after its connection failed.")
          .check(count -> count >= 0, "it must not be negative")
          .defaultValue("3");

  public static final Setting<Duration> FETCH_RETRY_WAIT =
      Setting.duration("spark.shuffle.io.retryWait", ChronoUnit.SECONDS)
          .doc("The pause before a fetch is tried again.")
          .check(time -> !time.isNegative(), "it must not be negative")
          .defaultValue("5s");

  private NetworkSettings() {}
}
