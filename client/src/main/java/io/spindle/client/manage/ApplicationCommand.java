package io.spindle.client.manage;

import io.spindle.client.submit.SubmitOptions;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.yarn.launch.YarnConfigurations;
import io.spindle.yarn.submit.YarnClients;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException;
import org.apache.hadoop.yarn.exceptions.YarnException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds the application that the command line names, and hands it to a subclass. */
abstract class ApplicationCommand implements Callable<Integer> {
  @Option(
      names = {"-c", "--conf"},
      paramLabel = "KEY=VALUE",
      description = "A setting, such as spark.hadoop.KEY.")
  private Map<String, String> confs = new LinkedHashMap<>();

  @Parameters(index = "0", paramLabel = "APPLICATION_ID")
  private String id = "";

  /** Returns the exit status. */
  abstract int run(ApplicationReport application, YarnClient yarn, Settings settings)
      throws Exception;

  @Override
  public final Integer call() throws Exception {
    if (!id.matches("application_\\d{1,18}_\\d{1,9}")) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "'%s' is not an application's id, which looks like application_1700000000000_0001."
              .formatted(id));
    }
    Settings settings = SubmitOptions.defaultsWith(confs);
    try (YarnClient yarn = YarnClients.start(settings, YarnConfigurations.load(settings))) {
      return run(yarn.getApplicationReport(ApplicationId.fromString(id)), yarn, settings);
    } catch (ApplicationNotFoundException e) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "The cluster does not know %s. Check the id and HADOOP_CONF_DIR.".formatted(id),
          e);
    } catch (IOException | YarnException e) {
      throw new SpindleException(
          ErrorCode.SUBMISSION_FAILED,
          "YARN did not answer for %s: %s"
              .formatted(id, String.valueOf(e.getMessage()).lines().findFirst().orElse("")),
          e);
    }
  }
}
