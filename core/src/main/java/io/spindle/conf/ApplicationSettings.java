package io.spindle.conf;

import java.util.List;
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

  public static final Setting<List<String>> JARS =
      Setting.list("spark.jars").doc("Jars for the class path of the executors.").defaultValue("");

  public static final Setting<List<String>> FILES =
      Setting.list("spark.files")
          .doc("Files that SparkFiles.get finds on the driver and on every executor.")
          .defaultValue("");

  public static final Setting<List<String>> YARN_FILES =
      Setting.list("spark.yarn.dist.files")
          .doc("Like spark.files, but only on YARN.")
          .defaultValue("");

  private ApplicationSettings() {}
}
