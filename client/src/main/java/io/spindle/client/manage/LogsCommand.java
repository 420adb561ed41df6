package io.spindle.client.manage;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.client.cli.LogsCLI;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Prints containers' output through Hadoop's own client: from the nodes while they run, and
 * afterwards from the aggregated logs.
 */
@Command(description = "Prints the standard output and error of an application's containers.")
public final class LogsCommand extends ApplicationCommand {
  @Option(names = "--container", paramLabel = "ID", description = "Only this container's.")
  private @Nullable String container;

  @Override
  int run(ApplicationReport application, YarnClient yarn, Settings settings) throws Exception {
    if (application.getFinalApplicationStatus() != FinalApplicationStatus.UNDEFINED
        && !yarn.getConfig()
            .getBoolean(
                YarnConfiguration.LOG_AGGREGATION_ENABLED,
                YarnConfiguration.DEFAULT_LOG_AGGREGATION_ENABLED)) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          "%s has ended, and %s is off, so its logs are only on the nodes, under %s. Its page links to them: %s"
              .formatted(
                  application.getApplicationId(),
                  YarnConfiguration.LOG_AGGREGATION_ENABLED,
                  YarnConfiguration.NM_LOG_DIRS,
                  application.getTrackingUrl()));
    }
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-applicationId",
                application.getApplicationId().toString(),
                "-appOwner",
                application.getUser(),
                "-log_files",
                "stdout",
                "stderr"));
    if (container != null) {
      arguments.addAll(List.of("-containerId", container));
    }
    LogsCLI logs = new LogsCLI();
    logs.setConf(yarn.getConfig());
    return logs.run(arguments.toArray(String[]::new)) == 0 ? 0 : 1;
  }
}
