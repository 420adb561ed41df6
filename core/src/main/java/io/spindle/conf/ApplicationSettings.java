package io.spindle.conf;

import java.util.Optional;

/** The settings that the API, the launcher and the backends all read. */
public final class ApplicationSettings {
  public static final Setting<Optional<String>> MASTER =
      Setting.text("spark.master")
          .doc("Where the application runs: local, local[N], local[*] or yarn.")
          .optional();

  public static final Setting<Optional<String>> NAME =
      Setting.text("spark.app.name").doc("The application's name, as YARN shows it.").optional();

  public static final Setting<Optional<Integer>> DEFAULT_PARALLELISM =
      Setting.integer("spark.default.parallelism")
          .doc("Partitions of a shuffle or of parallelize when the program names no number.")
          .check(count -> count > 0, "it must be positive")
          .optional();

  private ApplicationSettings() {}
}
