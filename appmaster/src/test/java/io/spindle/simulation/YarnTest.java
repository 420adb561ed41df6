package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.event.EngineEvent.TaskOutcome;
import io.spindle.lineage.Node;
import io.spindle.simulation.ResourceManager.Exit;
import java.util.List;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The scheduler and the allocator together. */
@ExtendWith(QuietLog.class)
class YarnTest {
  private static ClusterShape onYarn() {
    return SimulatedCluster.shape().managedBy(YarnManager::new);
  }

  @Test
  void executorsStartWhereTheDataIsAndGoWhenIdle() {
    SimulatedCluster cluster =
        onYarn().machines(8).executors(0).set("spark.dynamicAllocation.enabled", true).start();

    cluster.run(cluster.data.source(3, partition -> List.of("h5")), Script.of(10_000));
    assertThat(cluster.history.hostsOf(0)).containsOnly("h5");

    cluster.runFor(65_000);
    cluster.manager.checkSettled();
    assertThat(cluster.executors()).isEmpty();
  }

  @Test
  void aResourceManagerRestartRerunsNothing() {
    SimulatedCluster cluster = onYarn().start();
    SimulatedJob job = cluster.submit(cluster.data.source(20), Script.of(1000));
    cluster.runFor(2000);

    ((YarnManager) cluster.manager).restartResourceManager(5000);

    cluster.finish(job);
    cluster.manager.checkSettled();
    assertThat(cluster.history.starts).hasSize(20);
  }

  @Test
  void aNewApplicationMasterCarriesOnFromTheShuffleOutput() {
    SimulatedCluster cluster = onYarn().set("spark.task.maxFailures", 1).start();
    SimulatedJob job =
        cluster.submit(
            cluster.data.shuffle(cluster.data.source(4), 4, Script.of(100)), Script.of(1000));
    cluster.runUntil(() -> cluster.history.running(1) == 2);

    ((YarnManager) cluster.manager).loseApplicationMaster();

    cluster.finish(job);
    assertThat(cluster.history.hostsOf(0)).hasSize(4);
    assertThat(cluster.history.count(TaskOutcome.EXECUTOR_LOST)).isEqualTo(2);
  }

  @Test
  void preemptionUsesUpNoAllowanceOfFailures() {
    SimulatedCluster cluster = onYarn().executors(1).set("spark.task.maxFailures", 1).start();
    SimulatedJob job = cluster.submit(cluster.data.source(1), Script.of(5000));

    for (int time = 0; time < 10; time++) {
      cluster.runFor(3000);
      cluster.kill(cluster.executors().get(0), Exit.PREEMPTED);
    }

    cluster.finish(job);
  }

  @Test
  void aDrainedExecutorMakesRoomInAFullQueueEvenIfItHoldsData() {
    SimulatedCluster cluster = onYarn().executors(1).start();
    ((YarnManager) cluster.manager).capacity = 1;
    Node<Void> cached = Datasets.persist(cluster.data.source(2), StorageLevel.MEMORY_ONLY());
    cluster.run(cached, Script.of(10));
    SimulatedExecutor threatened = cluster.executors().get(0);
    cluster.manager.warn(threatened);
    cluster.runFor(2000);

    cluster.run(cached, Script.of(10));

    assertThat(threatened.isAlive()).isFalse();
  }
}
