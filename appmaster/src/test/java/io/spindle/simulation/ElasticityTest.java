package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.lineage.Node;
import io.spindle.scheduler.task.Provisioner;
import java.util.Collections;
import java.util.List;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dynamic allocation. */
class ElasticityTest {
  private static ClusterShape dynamic() {
    return SimulatedCluster.shape()
        .executors(0)
        .cores(2)
        .set("spark.dynamicAllocation.enabled", true);
  }

  private static List<Integer> targets(SimulatedCluster cluster) {
    return ((InstantManager) cluster.manager)
        .demands.stream().map(Provisioner.Demand::executors).distinct().toList();
  }

  @Test
  void executorsDoubleFromZeroAndGoBackToZero() {
    SimulatedCluster cluster = dynamic().start();

    cluster.run(cluster.data.source(40), Script.of(30_000));
    assertThat(targets(cluster)).startsWith(0, 1, 3, 7, 15, 20);
    assertThat(cluster.executors()).hasSize(20);

    cluster.runFor(61_000);
    assertThat(cluster.executors()).isEmpty();
    cluster.run(cluster.data.source(1), Script.of(10));
    assertThat(cluster.executors()).hasSize(1);
  }

  @Test
  void theNumberStaysBetweenItsBounds() {
    SimulatedCluster cluster =
        dynamic()
            .executors(2)
            .set("spark.dynamicAllocation.minExecutors", 2)
            .set("spark.dynamicAllocation.maxExecutors", 5)
            .start();

    cluster.run(cluster.data.source(40), Script.of(10_000));
    assertThat(cluster.executors()).hasSize(5);

    cluster.runFor(120_000);
    assertThat(cluster.executors()).hasSize(2);
    assertThat(targets(cluster)).allMatch(target -> target >= 2 && target <= 5);
  }

  @Test
  void theRatioScalesTheDemand() {
    SimulatedCluster cluster =
        dynamic().set("spark.dynamicAllocation.executorAllocationRatio", 0.25).start();

    cluster.run(cluster.data.source(40), Script.of(10_000));

    assertThat(Collections.max(targets(cluster))).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "false, 1"})
  void givingExecutorsBackLosesNoShuffleOutput(boolean shuffleService, int kept) {
    SimulatedCluster cluster = dynamic().durable(shuffleService).start();
    Node<Void> shuffled = cluster.data.shuffle(cluster.data.source(2), 2, Script.of(10));
    cluster.run(shuffled, Script.of(10));

    cluster.runFor(120_000);
    assertThat(cluster.executors()).hasSize(kept);

    cluster.run(shuffled, Script.of(10));
    assertThat(cluster.history.starts).filteredOn(task -> task.writesShuffle()).hasSize(2);
  }

  @Test
  void anExecutorWithCachedPartitionsHasItsOwnTimeout() {
    SimulatedCluster cluster =
        dynamic().set("spark.dynamicAllocation.cachedExecutorIdleTimeout", "5min").start();
    cluster.run(
        Datasets.persist(cluster.data.source(2), StorageLevel.MEMORY_ONLY()), Script.of(10));

    cluster.runFor(290_000);
    assertThat(cluster.executors()).hasSize(1);
    cluster.runFor(11_000);
    assertThat(cluster.executors()).isEmpty();
  }

  @Test
  void theShuffleTimeoutSparesWhatARunningJobNeeds() {
    SimulatedCluster cluster =
        dynamic()
            .executors(2)
            .durable(false)
            .set("spark.dynamicAllocation.shuffleTracking.timeout", "1s")
            .start();
    cluster.machine("h1").slowdown = 100;

    cluster.run(cluster.data.shuffle(cluster.data.source(4), 2, Script.of(1000)), Script.of(10));

    assertThat(cluster.history.hostsOf(0)).hasSize(4);
    cluster.runFor(61_000);
    assertThat(cluster.executors()).isEmpty();
  }
}
