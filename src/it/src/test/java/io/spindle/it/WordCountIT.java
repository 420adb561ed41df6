package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordCountIT {
  private static final List<String> COUNTS = List.of("to 2000", "be 2000", "or 1000", "nöt 1000");

  private static Cluster cluster;
  private static Path input;

  @BeforeAll
  static void writeInput() throws Exception {
    cluster = Cluster.shared();
    input = cluster.write("to be or\nnöt to be\n".repeat(1000));
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "client", "cluster"})
  void aJarBuiltAgainstSparkRunsFromHdfsToHdfs(String mode) throws Exception {
    Path output = cluster.newPath();

    Run run =
        cluster
            .submit(mode)
            .with("--num-executors", 2)
            .job("WordCount", input, output)
            .run()
            .succeeds();

    assertThat(cluster.read(output)).containsExactlyInAnyOrderElementsOf(COUNTS);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).doesNotContain("WARN", "ERROR", "Exception");
    if (!mode.equals("local")) {
      assertThat(cluster.awaitEnd(run.applicationId())).isEqualTo(FinalApplicationStatus.SUCCEEDED);
    }
  }

  @Test
  void aPlainMainRunsInClientModeWithoutTheLauncher() throws Exception {
    Path output = cluster.newPath();
    String classPath =
        Spindle.CHECKOUT + "/client/target/lib/*:" + Spindle.JOBS + ":" + cluster.confDirectory();

    Run run =
        Spindle.java(
                "-cp",
                classPath,
                "-Dspark.master=yarn",
                "-Dspark.executor.instances=1",
                "com.example.jobs.WordCount",
                input,
                output)
            .run()
            .succeeds();

    assertThat(cluster.read(output)).containsExactlyInAnyOrderElementsOf(COUNTS);
    assertThat(cluster.awaitEnd(run.applicationId())).isEqualTo(FinalApplicationStatus.SUCCEEDED);
  }
}
