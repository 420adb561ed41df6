package io.spindle.client.history;

import io.spindle.client.submit.SubmitOptions;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.monitor.history.LogDirectory;
import io.spindle.yarn.launch.YarnConfigurations;
import io.spindle.yarn.security.Login;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Finds the user's event logs where an application with the same settings would write them. */
final class LogOptions {
  @Option(
      names = "--dir",
      paramLabel = "PATH",
      description = "The applications' spark.eventLog.dir, if they set one.")
  private @Nullable String directory;

  @Option(
      names = {"-c", "--conf"},
      paramLabel = "KEY=VALUE",
      description = "A setting, such as spark.hadoop.KEY.")
  private Map<String, String> confs = new LinkedHashMap<>();

  LogDirectory open() throws IOException {
    if (directory != null) {
      confs.put(LogDirectory.DIRECTORY.key(), directory);
    }
    Settings settings = SubmitOptions.defaultsWith(confs);
    YarnConfiguration conf = YarnConfigurations.ofThisMachine(settings);
    Login.perform(settings, conf);
    return new LogDirectory(settings, conf);
  }

  static SpindleException failed(IOException cause) {
    return new SpindleException(
        ErrorCode.INVALID_ARGUMENT,
        String.valueOf(cause.getMessage()).lines().findFirst().orElse(""),
        cause);
  }
}
