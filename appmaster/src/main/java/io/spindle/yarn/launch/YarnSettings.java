package io.spindle.yarn.launch;

import io.spindle.conf.Setting;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How an application presents itself to YARN, and what it brings along. */
public final class YarnSettings {
  public static final Setting<String> DEPLOY_MODE =
      Setting.text("spark.submit.deployMode")
          .doc("Where the driver runs: in the launcher (client) or in a container (cluster).")
          .check(Set.of("client", "cluster")::contains, "it must be client or cluster")
          .defaultValue("client");

  public static final Setting<String> QUEUE =
      Setting.text("spark.yarn.queue").doc("The YARN queue.").defaultValue("default");

  public static final Setting<String> APPLICATION_TYPE =
      Setting.text("spark.yarn.applicationType")
          .doc("The type that YARN shows. Livy finds only applications of type SPARK.")
          .defaultValue("SPINDLE");

  public static final Setting<List<String>> TAGS =
      list("spark.yarn.tags", "The application's tags.");

  public static final Setting<Optional<Integer>> PRIORITY =
      Setting.integer("spark.yarn.priority")
          .doc("The application's priority in its queue.")
          .optional();

  public static final Setting<Optional<String>> MASTER_NODE_LABEL =
      Setting.text("spark.yarn.am.nodeLabelExpression")
          .doc("The nodes that may run the ApplicationMaster.")
          .optional();

  public static final Setting<Optional<String>> EXECUTOR_NODE_LABEL =
      Setting.text("spark.yarn.executor.nodeLabelExpression")
          .doc("The nodes that may run executors.")
          .optional();

  public static final Setting<Optional<Integer>> MAX_ATTEMPTS =
      Setting.integer("spark.yarn.maxAppAttempts")
          .doc(
              "How often YARN may start the ApplicationMaster. If set, a main that fails runs again.")
          .check(count -> count > 0, "it must be positive")
          .optional();

  public static final Setting<Optional<Duration>> ATTEMPT_FAILURE_WINDOW =
      Setting.duration("spark.yarn.am.attemptFailuresValidityInterval", ChronoUnit.MILLIS)
          .doc(
              "How long a lost ApplicationMaster counts against the limit of attempts. Set it for jobs that run for days.")
          .optional();
  public static final Setting<Boolean> WAIT_FOR_COMPLETION =
      Setting.flag("spark.yarn.submit.waitAppCompletion")
          .doc("Whether the launcher follows an application in cluster mode to its end.")
          .defaultValue("true");

  public static final Setting<Optional<String>> STAGING_DIRECTORY =
      Setting.text("spark.yarn.stagingDir")
          .doc(
              "Holds a directory for each user's staged files, in place of their home directories.")
          .optional();

  public static final Setting<Boolean> SHUFFLE_SERVICE =
      Setting.flag("spark.shuffle.service.enabled")
          .alsoKnownAs("spark.yarn.shuffle.service")
          .doc("Whether to use the shuffle service on the nodes that have it.")
          .defaultValue("true");

  public static final Setting<List<String>> JARS =
      list("spark.yarn.dist.jars", "Jars for the class path of every container.");

  public static final Setting<List<String>> ARCHIVES =
      Setting.list("spark.yarn.dist.archives")
          .alsoKnownAs("spark.archives")
          .doc("Archives to unpack in the working directory of every container.")
          .defaultValue("");

  private YarnSettings() {}

  private static Setting<List<String>> list(String key, String doc) {
    return Setting.list(key).doc(doc).defaultValue("");
  }
}
