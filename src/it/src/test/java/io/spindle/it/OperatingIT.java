package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Await;
import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import java.nio.file.Path;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an operator does around a job: sizing it, watching it, reading its logs and stopping it. */
class OperatingIT {
  @TempDir private Path directory;

  private static Spindle on(Cluster cluster, Object... command) {
    return Spindle.command(command).env("HADOOP_CONF_DIR", cluster.confDirectory());
  }

  @Test
  void aDryRunShowsSizesSlotsAndFitAndSubmitsNothing() throws Exception {
    Cluster cluster = Cluster.shared();
    int before = cluster.yarn().getApplications().size();

    Run fitting =
        cluster
            .submit("cluster")
            .with(
                "--dry-run",
                "--num-executors",
                9,
                "--executor-memory",
                "1500m",
                "--executor-cores",
                4)
            .conf("spark.task.cpus", 2)
            .job("WordCount")
            .run()
            .succeeds();
    Run tooLarge =
        cluster
            .submit("client")
            .with("--dry-run", "--executor-memory", "4g")
            .job("WordCount")
            .run()
            .exitsWith(1);

    assertThat(fitting.out())
        .contains(
            "1408 MiB (1024 heap + 384 overhead)",
            "9 of 1884 MiB",
            "720 MiB: up to 720 for execution",
            "18, with 2 in each executor",
            "In part",
            "3 on an idle cluster");
    assertThat(tooLarge.out()).contains("No. A container of 4505 MiB");
    assertThat(cluster.yarn().getApplications()).hasSize(before);
  }

  @Test
  void mistypedAndIdleKeysAreEachReportedOnceAndAProgramsOwnAreNot() throws Exception {
    Run run =
        Spindle.submit()
            .conf("spark.executor.memroy", "2g")
            .conf("spark.python.worker.reuse", "secret value")
            .conf("spark.billing.region", "eu")
            .conf("spark.executorEnv.DB_PASSWORD", "hunter2")
            .job("Surroundings", new Markers(directory))
            .run()
            .succeeds();

    assertThat(run.err().lines()).hasSize(2);
    assertThat(run.err())
        .contains(
            "Did you mean spark.executor.memory?",
            "no effect in Spindle: spark.python.worker.reuse.")
        .doesNotContain("secret value", "hunter2");
  }

  @Test
  void anApplicationIsWatchedReadAndKilledWhileAnotherSaysWhyItWaits() throws Exception {
    try (Cluster cluster =
            new Cluster(
                "--nodes", 1, "--node-memory", "3g", "--set", "yarn.log-aggregation-enable=true");
        Run first = cluster.submit("cluster").job("Waiting", directory).start()) {
      ApplicationId id = first.applicationId();
      Markers markers = new Markers(directory);
      markers.awaitTasks("task", 1, first);
      try (Run second = cluster.submit("cluster").job("Waiting", directory).start()) {
        assertThat(on(cluster, "status", id).run().succeeds().out())
            .contains("State        RUNNING", "Containers   2, with 2816 MiB");
        assertThat(on(cluster, "logs", id).run().succeeds().out())
            .contains("The driver waits.", "A task waits.");

        second.await("it says why it waits", () -> second.err().contains("Still waiting"));
        assertThat(second.err()).contains("needs 1408 MiB", "256 MiB of 3072 are free on 1 nodes");
        on(cluster, "kill", second.applicationId()).run().succeeds();
        assertThat(second.exitsWith(1).err()).containsOnlyOnce("Still waiting");
      }

      on(cluster, "kill", id).run().succeeds();

      assertThat(first.exitsWith(1).err()).contains("Killed with 'spindle kill'");
      assertThat(cluster.awaitEnd(id)).isEqualTo(FinalApplicationStatus.KILLED);
      assertThat(on(cluster, "status", id).run().exitsWith(1).out())
          .contains("State        KILLED");
      Await.until(
          "the logs are aggregated",
          () -> on(cluster, "logs", id).run().out().contains("A task waits."));
      assertThat(on(cluster, "status", "application_1_1").run().exitsWith(1).err())
          .contains("does not know application_1_1");
    }
  }
}
