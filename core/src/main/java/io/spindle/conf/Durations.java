package io.spindle.conf;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads times as Spark writes them, such as {@code 100ms} or {@code 2min}. */
public final class Durations {
  private static final Pattern TIME = Pattern.compile("(-?[0-9]{1,18})(us|ms|s|m|min|h|d)?");

  private Durations() {}

  /** A bare number counts {@code unit}s. */
  public static Duration parse(String text, ChronoUnit unit) {
    Matcher time = TIME.matcher(text.trim().toLowerCase(Locale.ROOT));
    if (!time.matches()) {
      throw new IllegalArgumentException(
          "a time is a whole number and a unit (us, ms, s, min, h or d), such as 30s");
    }
    String suffix = time.group(2);
    return Duration.of(Long.parseLong(time.group(1)), suffix == null ? unit : unitOf(suffix));
  }

  private static ChronoUnit unitOf(String suffix) {
    return switch (suffix) {
      case "us" -> ChronoUnit.MICROS;
      case "ms" -> ChronoUnit.MILLIS;
      case "s" -> ChronoUnit.SECONDS;
      case "h" -> ChronoUnit.HOURS;
      case "d" -> ChronoUnit.DAYS;
      default -> ChronoUnit.MINUTES;
    };
  }
}
