package io.spindle.client.manage;

import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.hdfs.web.URLConnectionFactory;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.authentication.client.AuthenticationException;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ContainerReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.apache.hadoop.yarn.logaggregation.ContainerLogsRequest;
import org.apache.hadoop.yarn.logaggregation.LogCLIHelpers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Prints containers' output: from the nodes while they run, and afterwards from the aggregated
 * logs. Hadoop's own command cannot be called, since its client jars lack the web client that it
 * needs.
 */
@Command(description = "Prints the standard output and error of an application's containers.")
public final class LogsCommand extends ApplicationCommand {
  private static final List<String> FILES = List.of("stdout", "stderr");

  @Option(names = "--container", paramLabel = "ID", description = "Only this container's.")
  private @Nullable String container;

  @Override
  int run(ApplicationReport application, YarnClient yarn, Settings settings) throws Exception {
    boolean found =
        application.getFinalApplicationStatus() == FinalApplicationStatus.UNDEFINED
            ? printFromNodes(application, yarn)
            : printAggregated(application, yarn);
    if (!found) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "There are no logs of %s. A container has them while it runs, and again once YARN has aggregated them after the application's end."
              .formatted(Objects.requireNonNullElse(container, application.getApplicationId())));
    }
    return 0;
  }

  private boolean printFromNodes(ApplicationReport application, YarnClient yarn)
      throws IOException, YarnException, AuthenticationException {
    if (application.getCurrentApplicationAttemptId() == null) {
      return false;
    }
    List<ContainerReport> live =
        yarn.getContainers(application.getCurrentApplicationAttemptId()).stream()
            .filter(each -> container == null || container.equals(each.getContainerId().toString()))
            .sorted(Comparator.comparing(ContainerReport::getContainerId))
            .toList();
    URLConnectionFactory web =
        URLConnectionFactory.newDefaultURLConnectionFactory(yarn.getConfig());
    String user =
        URLEncoder.encode(
            UserGroupInformation.getCurrentUser().getShortUserName(), StandardCharsets.UTF_8);
    boolean found = false;
    for (ContainerReport each : live) {
      for (String file : FILES) {
        URI log =
            URI.create(
                "%s/ws/v1/node/containers/%s/logs/%s?user.name=%s"
                    .formatted(each.getNodeHttpAddress(), each.getContainerId(), file, user));
        try (InputStream in =
            web.openConnection(log.toURL(), UserGroupInformation.isSecurityEnabled())
                .getInputStream()) {
          in.transferTo(System.out);
          found = true;
        } catch (IOException e) {
          System.err.println(
              "spindle: Cannot read %s of %s: %s".formatted(file, each.getContainerId(), e));
        }
      }
    }
    System.out.flush();
    return found;
  }

  private boolean printAggregated(ApplicationReport application, YarnClient yarn)
      throws IOException {
    if (!yarn.getConfig()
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
    ContainerLogsRequest request = new ContainerLogsRequest();
    request.setAppId(application.getApplicationId());
    request.setAppOwner(application.getUser());
    request.setAppFinished(true);
    request.setContainerId(container);
    request.setLogTypes(Set.copyOf(FILES));
    request.setBytes(Long.MAX_VALUE);
    LogCLIHelpers logs = new LogCLIHelpers();
    logs.setConf(yarn.getConfig());
    return logs.dumpAllContainersLogs(request) == 0;
  }
}
