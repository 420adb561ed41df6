package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.event.EngineEvent;
import io.spindle.lineage.Node;
import java.util.List;
import java.util.Map;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.Test;

/** Delay scheduling. The racks are h0 with h1, and h2 with h3. */
class LocalityTest {
  @Test
  void tasksRunWhereTheirBlocksAre() {
    SimulatedCluster cluster = SimulatedCluster.shape().machines(4).executors(4).start();

    cluster.run(
        cluster.data.source(40, partition -> List.of("h" + partition / 10)), Script.of(1000));

    assertThat(cluster.history.starts)
        .allMatch(task -> task.host().equals("h" + task.identity().partition() / 10));
  }

  @Test
  void aTaskSettlesForEachLevelAfterItsWait() {
    SimulatedCluster cluster =
        SimulatedCluster.shape()
            .machines(3)
            .executors(4)
            .set("spark.locality.wait.process", "1s")
            .set("spark.locality.wait.node", "2s")
            .set("spark.locality.wait.rack", "4s")
            .start();
    Node<Void> cached =
        Datasets.persist(
            cluster.data.source(1, partition -> List.of("h0")), StorageLevel.MEMORY_ONLY());
    cluster.run(cached, Script.of(1));
    String holder = cluster.history.lastStart().executorId();
    long start = cluster.time.wallMillis();

    cluster.run(cluster.data.narrow(4, List.of(cached)), Script.of(60_000));

    List<EngineEvent.TaskSummary> tasks = cluster.history.starts.subList(1, 5);
    assertThat(tasks.get(0).executorId()).isEqualTo(holder);
    assertThat(tasks)
        .extracting(task -> task.host() + " at " + (task.launchTime() - start) / 1000)
        .containsExactly("h0 at 0", "h0 at 1", "h1 at 3", "h2 at 7");
  }

  @Test
  void noTaskWaitsForAPlaceThatHasNoExecutor() {
    SimulatedCluster cluster = SimulatedCluster.shape().machines(4).executors(2).start();
    long start = cluster.time.wallMillis();

    cluster.run(cluster.data.source(2, partition -> List.of("h3")), Script.of(1000));

    assertThat(cluster.history.starts).allMatch(task -> task.launchTime() == start);
  }

  @Test
  void oneBusyHostDoesNotKeepAStageFromTheIdleOnes() {
    SimulatedCluster cluster = SimulatedCluster.shape().machines(4).executors(4).start();

    SimulatedJob job =
        cluster.run(cluster.data.source(100, partition -> List.of("h0")), Script.of(1000));

    assertThat(job.endedAt()).as("h0 alone would take 100 s").isLessThan(32_000);
  }

  @Test
  void aReduceTaskRunsWhereMostOfItsInputIs() {
    SimulatedCluster cluster = SimulatedCluster.shape().machines(4).executors(4).start();
    Node<Void> onOneHost = cluster.data.source(2, partition -> List.of("h2"));

    cluster.run(
        cluster.data.shuffle(onOneHost, 2, Script.of(10, Script.Trait.BULKY)), Script.of(10));

    assertThat(cluster.history.hostsOf(1)).containsExactly("h2", "h2");
  }

  @Test
  void requestsForExecutorsCarryTheWaitingTasksHosts() {
    SimulatedCluster cluster =
        SimulatedCluster.shape().executors(0).set("spark.dynamicAllocation.enabled", true).start();
    InstantManager manager = (InstantManager) cluster.manager;
    cluster.submit(
        cluster.data.source(3, partition -> List.of("h" + partition % 2)), Script.of(10));

    cluster.runUntil(() -> manager.demand().executors() > 0);

    assertThat(manager.demand().tasksByHost()).isEqualTo(Map.of("h0", 2, "h1", 1));
  }
}
