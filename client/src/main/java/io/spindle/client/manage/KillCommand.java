package io.spindle.client.manage;

import io.spindle.conf.Settings;
import java.io.IOException;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;
import picocli.CommandLine.Command;

/**
 * Kills an application. Its staged files go at its user's next submission, if it cannot delete them
 * itself.
 */
@Command(description = "Kills an application on YARN.")
public final class KillCommand extends ApplicationCommand {
  @Override
  int run(ApplicationReport application, YarnClient yarn, Settings settings)
      throws IOException, YarnException {
    if (application.getFinalApplicationStatus() != FinalApplicationStatus.UNDEFINED) {
      System.err.println(
          application.getApplicationId()
              + " has already ended: "
              + application.getFinalApplicationStatus());
    } else {
      yarn.killApplication(
          application.getApplicationId(),
          "Killed with 'spindle kill' by " + System.getProperty("user.name") + ".");
      System.err.println("Killed " + application.getApplicationId());
    }
    return 0;
  }
}
