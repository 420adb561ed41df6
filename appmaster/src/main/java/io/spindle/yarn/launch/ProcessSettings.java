package io.spindle.yarn.launch;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The options, class paths and environments of the JVMs. */
public final class ProcessSettings {
  public static final String EXECUTOR_ENVIRONMENT = "spark.executorEnv.";
  public static final String MASTER_ENVIRONMENT = "spark.yarn.appMasterEnv.";

  public static final Setting<Optional<String>> JAVA_HOME =
      Setting.text("spindle.yarn.javaHome")
          .doc(
              "The JDK of every container, in place of the NodeManager's: a path on the nodes, or one inside an archive such as jdk/jdk-17.")
          .optional();

  public static final Setting<List<String>> DRIVER_DEFAULT_OPTIONS =
      options("spark.driver.defaultJavaOptions", "An admin's Java options for drivers.");

  public static final Setting<List<String>> DRIVER_OPTIONS =
      options("spark.driver.extraJavaOptions", "Java options for the driver.");

  public static final Setting<List<String>> EXECUTOR_DEFAULT_OPTIONS =
      options("spark.executor.defaultJavaOptions", "An admin's Java options for executors.");

  public static final Setting<List<String>> EXECUTOR_OPTIONS =
      options("spark.executor.extraJavaOptions", "Java options for executors.");

  public static final Setting<List<String>> MASTER_OPTIONS =
      options(
          "spark.yarn.am.extraJavaOptions",
          "Java options for the ApplicationMaster in client mode.");

  public static final Setting<List<String>> DRIVER_CLASS_PATH =
      path("spark.driver.extraClassPath", "Entries before the application's jars in the driver.");

  public static final Setting<List<String>> EXECUTOR_CLASS_PATH =
      path("spark.executor.extraClassPath", "Entries before the application's jars in executors.");

  public static final Setting<List<String>> DRIVER_LIBRARY_PATH =
      path("spark.driver.extraLibraryPath", "Directories of native libraries for the driver.");

  public static final Setting<List<String>> EXECUTOR_LIBRARY_PATH =
      path("spark.executor.extraLibraryPath", "Directories of native libraries for executors.");

  private ProcessSettings() {}

  public static List<String> driverOptions(Settings settings) {
    return Stream.of(DRIVER_DEFAULT_OPTIONS, DRIVER_OPTIONS)
        .flatMap(part -> settings.get(part).stream())
        .toList();
  }

  static List<String> executorOptions(Settings settings) {
    return Stream.of(EXECUTOR_DEFAULT_OPTIONS, EXECUTOR_OPTIONS)
        .flatMap(part -> settings.get(part).stream())
        .toList();
  }

  private static Setting<List<String>> options(String key, String doc) {
    return Setting.text(key)
        .doc(doc)
        .map(ShellText::split)
        .check(
            words -> words.stream().noneMatch(word -> word.startsWith("-Xmx")),
            "the heap is set by --driver-memory and --executor-memory, not by -Xmx")
        .defaultValue("");
  }

  private static Setting<List<String>> path(String key, String doc) {
    return Setting.text(key)
        .doc(doc)
        .map(text -> Arrays.stream(text.split(":")).filter(entry -> !entry.isEmpty()).toList())
        .defaultValue("");
  }
}
