package io.spindle.it;

import static io.spindle.it.RecoveryIT.EVERY_ROW_ONCE;
import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Await;
import io.spindle.it.harness.Daemons;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Session;
import io.spindle.it.harness.Spindle;
import io.spindle.it.harness.Task;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.DecommissionType;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * One application outlives what can happen to YARN itself. No task may be charged for any of it.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DaemonFaultsIT {
  private static Daemons cluster;
  private static Session session;

  private Markers markers;
  private Session.Remote stages;
  private List<Task> maps;

  /** A map task on the node that does not have the ApplicationMaster. */
  private Task victim;

  @BeforeAll
  static void start() throws Exception {
    cluster =
        new Daemons(
            Files.createTempDirectory(Spindle.CHECKOUT.resolve("src/it/target"), "daemons"));
    session =
        new Session(
            Session.onTwoNodes(cluster.submit())
                .conf("spark.task.maxFailures", 1)
                .conf("spark.executor.maxNumFailures", 3)
                .conf("spark.yarn.scheduler.heartbeat.interval-ms", 200)
                .conf("spark.shuffle.io.retryWait", "200ms"));
  }

  @AfterAll
  static void stop() throws Exception {
    try (Daemons daemons = cluster;
        Session application = session) {
      application.finish();
      Await.until(
          "YARN knows that it succeeded",
          () ->
              daemons
                      .yarn()
                      .getApplicationReport(application.run().applicationId())
                      .getFinalApplicationStatus()
                  == FinalApplicationStatus.SUCCEEDED);
    }
  }

  @BeforeEach
  void runMapStage(@TempDir Path directory) throws Exception {
    markers = new Markers(directory);
    stages = session.open("Stages", markers);
    stages.run("map", "fixed-keys");
    maps = markers.tasks("map");
    ApplicationReport report = cluster.yarn().getApplicationReport(session.run().applicationId());
    assertThat(report.getCurrentApplicationAttemptId().getAttemptId()).isEqualTo(1);
    victim =
        maps.stream().filter(map -> !map.host().equals(report.getHost())).findAny().orElseThrow();
  }

  @Test
  @Order(1)
  void anExecutorCarriesOnWithItsOtherDisk(@TempDir Path directory) throws Exception {
    Path broken = victim.output().getParent();
    FileUtil.fullyDelete(broken.toFile());
    Files.createFile(broken);

    assertThat(stages.call("collect")).isEqualTo(EVERY_ROW_ONCE);
    markers.assertOneRoundRedid(maps, map -> map.pid() == victim.pid());

    Markers later = new Markers(directory);
    assertThat(session.open("Caches", later).call("fill", "DISK_ONLY")).startsWith("40000 rows");
    assertThat(later.tasks("DISK_ONLY")).hasSize(8).anyMatch(task -> task.pid() == victim.pid());
  }

  @Test
  @Order(2)
  void preemptionCostsOnlyTheRunningTask(@TempDir Path directory) throws Exception {
    Session.Call job = stages.start("collectWithPause");
    markers.awaitTasks("held", 2, session.run());

    Markers rival = new Markers(directory);
    Spindle urgent =
        Session.onTwoNodes(cluster.submit()).with("--num-executors", 1, "--queue", "urgent");
    try (Run run = urgent.job("Ending", rival, "hang").start()) {
      rival.await("task", run);
      rival.leave("resume");
      run.succeeds();
    }
    // A replacement may start between the rival's containers, and be preempted in its turn.
    List<Task> held = markers.tasks("held");
    long preempted = held.stream().filter(task -> ProcessHandle.of(task.pid()).isEmpty()).count();
    markers.leave("resume");

    assertThat(job.await()).isEqualTo(EVERY_ROW_ONCE);
    assertThat(preempted).isPositive();
    assertThat(markers.tasks("map")).isEqualTo(maps);
    assertThat(markers.tasks("reduce")).hasSize(8 + (int) preempted);
  }

  @Test
  @Order(3)
  void afterAResourceManagerRestartNothingRunsAgainAndExecutorsAreStillReplaced(
      @TempDir Path directory) throws Exception {
    Session.Call job = stages.start("collectWithPause");
    markers.awaitTasks("held", 2, session.run());

    cluster.restartResourceManager();
    markers.leave("resume");

    assertThat(job.await()).isEqualTo(EVERY_ROW_ONCE);
    assertThat(markers.tasks("map")).isEqualTo(maps);
    assertThat(markers.tasks("reduce")).hasSize(8);

    victim.killExecutor();
    Markers later = new Markers(directory);
    session.open("Stages", later).run("map", "fixed-keys");
    assertThat(later.tasks("map")).extracting(Task::host).containsAll(Daemons.HOSTS);
  }

  @Test
  @Order(4)
  void aNodeManagerRestartRerunsNoMapTask() throws Exception {
    cluster.kill(victim.host());
    cluster.startNode(victim.host());

    assertThat(stages.call("collect")).isEqualTo(EVERY_ROW_ONCE);
    assertThat(markers.tasks("map")).isEqualTo(maps);
    assertThat(markers.tasks("reduce"))
        .hasSize(8)
        .extracting(Task::host)
        .containsAll(Daemons.HOSTS);
  }

  @Test
  @Order(5)
  void aNodeManagerStartsWithDamagedStateAndOnlyItsOutputIsRedone() throws Exception {
    cluster.kill(victim.host());
    File[] state = cluster.serviceState(victim.host()).toFile().listFiles();
    assertThat(state).hasSizeGreaterThanOrEqualTo(2);
    for (File file : state) {
      Files.writeString(file.toPath(), "damaged");
    }
    cluster.startNode(victim.host());

    assertThat(stages.call("collect")).isEqualTo(EVERY_ROW_ONCE);
    // The service has lost its port, so the executor that names the old one is replaced too.
    markers.assertOneRoundRedid(maps, map -> map.host().equals(victim.host()));
    victim.awaitExecutorGone();
  }

  @Test
  @Order(6)
  void aCrashedNodeCostsOneRoundOfRecovery() throws Exception {
    cluster.crashNode(victim.host());

    assertThat(stages.call("collect")).isEqualTo(EVERY_ROW_ONCE);
    markers.assertOneRoundRedid(maps, map -> map.host().equals(victim.host()));

    cluster.startNode(victim.host());
  }

  @Test
  @Order(7)
  void aDecommissioningNodeIsLeftAndItsOutputIsRedoneOnlyOnceItIsGone() throws Exception {
    cluster.decommission(victim.host(), DecommissionType.GRACEFUL);
    victim.awaitExecutorGone();

    assertThat(stages.call("collect")).isEqualTo(EVERY_ROW_ONCE);
    assertThat(markers.tasks("map")).isEqualTo(maps);

    cluster.decommission(victim.host(), DecommissionType.FORCEFUL);
    session
        .run()
        .await("the driver hears of it", () -> session.run().err().contains("DECOMMISSIONED"));

    assertThat(stages.call("collect")).isEqualTo(EVERY_ROW_ONCE);
    markers.assertOneRoundRedid(maps, map -> map.host().equals(victim.host()));
    assertThat(markers.tasks("reduce")).as("no fetch had to fail first").hasSize(16);
  }
}
