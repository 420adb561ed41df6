package io.spindle.client.manage;

import io.spindle.conf.Settings;
import java.time.Instant;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ApplicationResourceUsageReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.client.api.YarnClient;
import picocli.CommandLine.Command;

/** Prints what YARN knows of an application. */
@Command(
    description =
        "Shows the state of an application on YARN. Exits with 1 if it failed or was killed.")
public final class StatusCommand extends ApplicationCommand {
  @Override
  int run(ApplicationReport application, YarnClient yarn, Settings settings) {
    FinalApplicationStatus status = application.getFinalApplicationStatus();
    boolean ended = status != FinalApplicationStatus.UNDEFINED;
    long until =
        application.getFinishTime() > 0 ? application.getFinishTime() : System.currentTimeMillis();
    ApplicationResourceUsageReport usage = application.getApplicationResourceUsageReport();
    print("Application", application.getApplicationId() + " (" + application.getName() + ")");
    print("State", ended ? status : application.getYarnApplicationState());
    print("User", application.getUser());
    print("Queue", application.getQueue());
    print(
        "Started",
        "%s, %d s %s"
            .formatted(
                Instant.ofEpochSecond(application.getStartTime() / 1000),
                (until - application.getStartTime()) / 1000,
                ended ? "before it ended" : "ago"));
    if (!ended && usage != null) {
      print(
          "Containers",
          "%d, with %d MiB"
              .formatted(usage.getNumUsedContainers(), usage.getUsedResources().getMemorySize()));
    }
    print("Page", application.getTrackingUrl());
    if (!application.getDiagnostics().isBlank()) {
      print("Diagnostics", application.getDiagnostics().strip());
    }
    return ended && status != FinalApplicationStatus.SUCCEEDED ? 1 : 0;
  }

  private static void print(String label, Object value) {
    System.out.printf("%-13s%s%n", label, value);
  }
}
