package io.spindle.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.container.ApplicationSecret;
import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Processes;
import io.spindle.it.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the other users of a cluster can learn of a running application. */
class SecretsIT {
  private static final String PASSWORD = "correct-horse-battery";

  @TempDir private Path directory;

  @Test
  void noCommandLineEnvironmentOrLogHoldsASecretAndStagingIsClosedToOthers() throws Exception {
    Cluster cluster = Cluster.shared();
    try (Run run =
        cluster
            .submit("cluster")
            .with("--verbose")
            .conf("spark.hadoop.fs.s3a.secret.key", PASSWORD)
            .conf("spark.driver.extraJavaOptions", "-Ddb.password=option-staple")
            .conf("spark.executor.extraJavaOptions", "'-Dpwd=option-staple' -Dlogin={{DB_PWD}}")
            .conf("spark.yarn.appMasterEnv.API_KEY", "variable-staple")
            .conf("spark.executorEnv.DB_PWD", "variable-staple `{{'\"")
            .conf("spark.executorEnv.A_LOGIN", "ann:$DB_PWD")
            .job("Waiting", directory)
            .start()) {
      ApplicationId id = run.applicationId();
      try {
        Markers markers = new Markers(directory);
        markers.await("task", run);
        Path tokens = Path.of("/proc/" + markers.only("task").pid() + "/cwd/container_tokens");
        byte[] secret =
            ApplicationSecret.from(
                Credentials.readTokenStorageFile(tokens.toFile(), new Configuration()));

        Path process = tokens.getParent().getParent();
        assertThat(Files.readString(process.resolve("environ"), ISO_8859_1).split("\0", -1))
            .contains("DB_PWD=variable-staple `{{'\"", "A_LOGIN=ann:variable-staple `{{'\"");

        List<Path> exposed = exposedFiles(id);
        assertThat(exposed)
            .extracting(file -> file.getFileName().toString())
            .contains("cmdline", "environ", "launch_container.sh", "stderr");
        exposed.add(run.directory().resolve("stderr"));
        for (Path file : exposed) {
          assertThat(new String(Files.readAllBytes(file), ISO_8859_1))
              .as(file.toString())
              .doesNotContain(
                  PASSWORD,
                  "option-staple",
                  // Only its owner can read a process's environment.
                  file.endsWith("environ") ? PASSWORD : "variable-staple",
                  new String(secret, ISO_8859_1),
                  HexFormat.of().formatHex(secret),
                  Base64.getEncoder().encodeToString(secret));
        }

        var staged =
            cluster
                .hdfs()
                .makeQualified(new org.apache.hadoop.fs.Path(".spindleStaging", id.toString()));
        assertThat(cluster.hdfs().listStatus(staged)).isNotEmpty();
        try (FileSystem stranger =
            FileSystem.newInstance(staged.toUri(), cluster.hdfs().getConf(), "stranger")) {
          assertThatThrownBy(() -> stranger.listStatus(staged))
              .isInstanceOf(AccessControlException.class);
        }
      } finally {
        cluster.yarn().killApplication(id);
        cluster.awaitEnd(id);
      }
    }
  }

  /** What ps and /proc show of the containers, and their logs. */
  private static List<Path> exposedFiles(ApplicationId id) throws IOException {
    List<Path> files = new ArrayList<>();
    for (ProcessHandle process :
        ProcessHandle.current()
            .descendants()
            .filter(each -> Processes.isIn(each, id.toString()))
            .toList()) {
      files.add(Path.of("/proc/" + process.pid() + "/cmdline"));
      files.add(Path.of("/proc/" + process.pid() + "/environ"));
      Path log = Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/fd/2"));
      if (log.endsWith("stderr")) {
        try (Stream<Path> logs = Files.list(log.getParent())) {
          logs.forEach(files::add);
        }
      }
    }
    return files;
  }
}
