package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Processes;
import io.spindle.it.harness.Session;
import io.spindle.it.harness.Task;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that one application survives in turn. No task may be charged for any of them. */
class RecoveryIT {
  static final String EVERY_ROW_ONCE = "40000 rows, 40000 distinct, 40000 mapped";

  private static Session session;

  private Markers markers;
  private Session.Remote stages;

  @BeforeAll
  static void start() throws Exception {
    session =
        new Session(
            Session.onTwoNodes(Cluster.shared().submit("client"))
                .conf("spark.task.maxFailures", 1)
                .conf("spark.network.timeout", "10s")
                .conf("spark.scheduler.mode", "FAIR"));
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  @BeforeEach
  void open(@TempDir Path directory) {
    markers = new Markers(directory);
    stages = session.open("Stages", markers);
  }

  @ParameterizedTest
  @ValueSource(strings = {"flipped", "truncated", "emptied"})
  void damagedShuffleBytesAreComputedAgainAndTheirHostIsNamed(String damage) throws Exception {
    stages.run("map", "fixed-keys");
    List<Task> maps = markers.tasks("map");
    Task victim = maps.get(0);
    int logged = session.run().err().length();

    if (damage.equals("flipped")) {
      byte[] bytes = Files.readAllBytes(victim.output());
      bytes[bytes.length * 9 / 16] ^= 1;
      Files.write(victim.output(), bytes);
    } else {
      victim.truncateOutput(damage.equals("truncated") ? 10 : Long.MAX_VALUE);
    }

    assertThat(stages.call("collect")).isEqualTo(EVERY_ROW_ONCE);
    assertThat(session.run().err().substring(logged))
        .contains("map task " + victim.partition(), "from " + victim.host());
    markers.assertOneRoundRedid(maps, map -> map.pid() == victim.pid());
  }

  @ParameterizedTest
  @CsvSource({
    "round-robin, collect, true",
    "round-robin, save, true",
    "random-keys, collect, true",
    "random-keys, save, true",
    "fixed-keys, collect, false",
    "fixed-keys, save, false",
  })
  void finishedReducersRunAgainOnlyIfARerunMapTaskGivesOtherOutput(
      String keys, String action, boolean rollsBack) throws Exception {
    stages.run("map", keys);
    List<Task> maps = markers.tasks("map");
    Session.Call job =
        action.equals("save")
            ? stages.start("saveWithPause", Cluster.shared().newPath())
            : stages.start("collectWithPause");
    List<Task> held = markers.awaitTasks("held", 2, session.run());
    Task finished =
        markers.tasks("reduce").stream()
            .filter(task -> !held.contains(task))
            .findAny()
            .orElseThrow();

    maps.get(0).truncateOutput(Long.MAX_VALUE);
    markers.leave("resume");

    assertThat(job.await()).isEqualTo(EVERY_ROW_ONCE);
    markers.assertOneRoundRedid(maps, map -> map.pid() == maps.get(0).pid());
    assertThat(markers.tasks("reduce"))
        .filteredOn(task -> task.partition() == finished.partition())
        .hasSize(rollsBack ? 2 : 1);
  }

  @Test
  void aHungExecutorIsKilledAndOnlyItsRunningTaskRunsAgain() throws Exception {
    stages.run("map", "fixed-keys");
    Session.Call job = stages.start("collectWithPause");
    Task hung = markers.awaitTasks("held", 2, session.run()).get(0);

    Processes.freeze(hung.pid());
    markers.leave("resume");

    assertThat(job.await()).isEqualTo(EVERY_ROW_ONCE);
    assertThat(markers.tasks("map")).hasSize(8);
    assertThat(markers.tasks("reduce")).hasSize(9);
    hung.awaitExecutorGone();
  }

  @Test
  void aShortJobInItsOwnPoolPassesALongOne() throws Exception {
    Session.Remote pools = session.open("Pooled", markers);
    Session.Call longJob = pools.start("runLong");
    session
        .run()
        .await(
            "it fills both executors",
            () -> markers.tasks("long").stream().map(Task::pid).distinct().count() == 2);

    assertThat(pools.call("runShort")).isEqualTo("10");

    assertThat(longJob.result()).isEmpty();
    pools.run("cancelLong");
    assertThat(longJob.await()).contains("cancelled");
  }
}
