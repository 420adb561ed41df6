package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.event.EngineEvent.TaskOutcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Speculation gets around slow machines, and exclusion around failing ones. */
@ExtendWith(QuietLog.class)
class AvoidanceTest {
  @Test
  void aStragglerIsOvertakenByACopyOnAnotherNode() {
    SimulatedCluster cluster =
        SimulatedCluster.shape().cores(2).set("spark.speculation", true).start();
    cluster.machine("h0").slowdown = 1000;

    SimulatedJob job = cluster.run(cluster.data.source(20), Script.of(100, Script.Trait.COMMITS));
    cluster.runFor(100);

    assertThat(job.endedAt()).isLessThan(2000);
    assertThat(cluster.history.starts)
        .filteredOn(task -> task.identity().attempt() > 0)
        .extracting(task -> task.host())
        .containsExactly("h1", "h1");
    assertThat(cluster.history.count(TaskOutcome.KILLED)).isEqualTo(2);
  }

  @Test
  void nothingIsCopiedUnlessAsked() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    cluster.machine("h0").slowdown = 100;

    cluster.run(cluster.data.source(20), Script.of(100));

    assertThat(cluster.history.starts).hasSize(20);
  }

  @Test
  void byDefaultAFailedTaskIsRetriedElsewhere() {
    SimulatedCluster cluster = SimulatedCluster.shape().executors(10).start();
    cluster.machine("h0").diskFails = true;
    cluster.machine("h1").slowdown = 10;

    cluster.run(cluster.data.source(30), Script.of(100));

    assertThat(cluster.history.starts).allMatch(task -> task.identity().attempt() <= 2);
    assertThat(cluster.history.count(TaskOutcome.FAILED)).isPositive();
  }

  @Test
  void aFailingNodeIsExcludedUntilTheTimeout() {
    SimulatedCluster cluster =
        SimulatedCluster.shape()
            .executors(4)
            .set("spark.excludeOnFailure.enabled", true)
            .set("spark.excludeOnFailure.timeout", "1min")
            .start();
    InstantManager manager = (InstantManager) cluster.manager;
    cluster.machine("h0").diskFails = true;

    cluster.run(cluster.data.source(30), Script.of(100));
    cluster.machine("h0").diskFails = false;
    cluster.run(cluster.data.source(30), Script.of(100));

    assertThat(cluster.history.count(TaskOutcome.FAILED)).as("two on each executor").isEqualTo(4);
    assertThat(cluster.history.hostsOf(1)).containsOnly("h1");
    assertThat(manager.demand().excludedHosts()).containsExactly("h0");

    cluster.runFor(60_000);
    cluster.run(cluster.data.source(30), Script.of(100));

    assertThat(cluster.history.hostsOf(2)).contains("h0");
    assertThat(manager.demand().excludedHosts()).isEmpty();
  }

  @Test
  void theLastExecutorsAreNeverExcluded() {
    SimulatedCluster cluster =
        SimulatedCluster.shape().set("spark.excludeOnFailure.enabled", true).start();
    cluster.machines.forEach(machine -> machine.diskFails = true);
    SimulatedJob job = cluster.submit(cluster.data.source(10), Script.of(100));
    cluster.runUntil(() -> cluster.history.count(TaskOutcome.FAILED) == 4);
    cluster.machines.forEach(machine -> machine.diskFails = false);

    cluster.finish(job);

    assertThat(cluster.run(cluster.data.source(10), Script.of(100)).endedAt()).isLessThan(3000);
  }

  @Test
  void aBrokenTaskFailsItsJobAndExcludesNothing() {
    SimulatedCluster cluster =
        SimulatedCluster.shape().set("spark.excludeOnFailure.enabled", true).start();
    SimulatedJob job = cluster.submit(cluster.data.source(1), Script.of(100, Script.Trait.BROKEN));
    cluster.runUntil(job::isDone);

    cluster.run(cluster.data.source(2), Script.of(100));

    assertThat(job.failure()).contains("failed 4 times", "The program is broken.");
    assertThat(cluster.history.hostsOf(1)).containsOnly("h0", "h1");
  }
}
