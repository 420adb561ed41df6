package io.spindle.yarn.launch;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A container's JVM. Two equal specs give interchangeable processes. */
public record JvmSpec(ContainerSize size, List<String> options, Map<String, String> environment) {
  public static JvmSpec ofExecutor(Settings settings) {
    List<String> options = new ArrayList<>(List.of("-XX:+ExitOnOutOfMemoryError"));
    options.addAll(ProcessSettings.executorOptions(settings));
    return new JvmSpec(
        ContainerSize.ofExecutor(settings),
        options,
        environment(
            settings,
            ProcessSettings.EXECUTOR_ENVIRONMENT,
            settings.get(ProcessSettings.EXECUTOR_LIBRARY_PATH)));
  }

  /** The ApplicationMaster of cluster mode. */
  public static JvmSpec ofDriver(Settings settings) {
    return new JvmSpec(
        ContainerSize.ofDriver(settings),
        ProcessSettings.driverOptions(settings),
        environment(
            settings,
            ProcessSettings.MASTER_ENVIRONMENT,
            settings.get(ProcessSettings.DRIVER_LIBRARY_PATH)));
  }

  /**
   * The ApplicationMaster of client mode, which does too little to repay an optimising compiler.
   */
  public static JvmSpec ofMaster(Settings settings) {
    List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
    options.addAll(settings.get(ProcessSettings.MASTER_OPTIONS));
    return new JvmSpec(
        ContainerSize.ofMaster(settings),
        options,
        environment(settings, ProcessSettings.MASTER_ENVIRONMENT, List.of()));
  }

  private static Map<String, String> environment(
      Settings settings, String prefix, List<String> libraryPath) {
    Map<String, String> variables = new TreeMap<>(settings.withPrefix(prefix));
    for (String name : variables.keySet()) {
      if (!name.matches("[A-Za-z_]\\w*")) {
        throw new SpindleException(
            ErrorCode.INVALID_SETTING,
            "%s%s names no environment variable: use letters, digits and underscores."
                .formatted(prefix, name));
      }
    }
    settings
        .get(ProcessSettings.JAVA_HOME)
        .ifPresent(
            home ->
                variables.putIfAbsent("JAVA_HOME", home.matches("[/$].*") ? home : "$PWD/" + home));
    if (!libraryPath.isEmpty()) {
      String rest = variables.getOrDefault("LD_LIBRARY_PATH", "$LD_LIBRARY_PATH");
      variables.put("LD_LIBRARY_PATH", String.join(":", libraryPath) + ":" + rest);
    }
    return variables;
  }
}
