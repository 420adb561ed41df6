package io.spindle.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.it.harness.Await;
import io.spindle.it.harness.Cluster;
import io.spindle.it.harness.Markers;
import io.spindle.it.harness.Run;
import io.spindle.it.harness.Spindle;
import io.spindle.shuffle.client.BlockClient;
import io.spindle.shuffle.client.BlockFetchException;
import io.spindle.shuffle.file.BlockSlice;
import io.spindle.shuffle.protocol.ServiceContract;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerReport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecutorLossIT {
  private static final String RESULT = "[(0,7996000), (1,7998000), (2,8000000), (3,8002000)]";

  private Markers markers;

  @BeforeEach
  void makeMarkers(@TempDir Path directory) {
    markers = new Markers(directory);
  }

  @Test
  void withTheServiceNoMapTaskRunsAgain() throws Exception {
    Cluster cluster = Cluster.shared();

    Loss loss = loseAnExecutorBetweenMapAndReduce(cluster, cluster.submit("cluster"));

    assertThat(loss.lost()).isNotEmpty();
    assertThat(loss.rerun()).isEmpty();
  }

  @Test
  void withTheServiceTurnedOffOnlyTheLostMapTasksRunAgain() throws Exception {
    Cluster cluster = Cluster.shared();

    Loss loss =
        loseAnExecutorBetweenMapAndReduce(
            cluster, cluster.submit("client").conf("spark.shuffle.service.enabled", false));

    assertThat(loss.rerun()).isNotEmpty().containsExactlyInAnyOrderElementsOf(loss.lost());
  }

  @Test
  void smallOutputsThatTheDriverHoldsNeedNoService() throws Exception {
    Cluster cluster = Cluster.shared();
    Loss loss =
        loseAnExecutorBetweenMapAndReduce(
            cluster,
            cluster
                .submit("client")
                .conf("spark.shuffle.service.enabled", false)
                .conf("spindle.shuffle.inlineLimit", "16k"));

    assertThat(loss.lost()).isNotEmpty();
    assertThat(loss.rerun()).isEmpty();
  }

  @Test
  void onNodesWithoutTheServiceOnlyTheLostMapTasksRunAgain() throws Exception {
    try (Cluster bare = new Cluster("--no-shuffle-service")) {
      Loss loss = loseAnExecutorBetweenMapAndReduce(bare, bare.submit("cluster"));

      assertThat(loss.rerun()).isNotEmpty().containsExactlyInAnyOrderElementsOf(loss.lost());
    }
  }

  @Test
  void containersHaveTheSizesOfTheFormulaAndTheirServiceWantsTheSecret() throws Exception {
    Cluster cluster = Cluster.shared();
    Spindle submit =
        cluster
            .submit("cluster")
            .with("--num-executors", 2, "--executor-memory", "2000m", "--driver-memory", "600m")
            .conf("spark.executor.memoryOverheadFactor", 0.25)
            .conf("spark.memory.offHeap.enabled", true)
            .conf("spark.memory.offHeap.size", "100m");
    try (Run run = submit.job("PausedShuffle", markers).start()) {
      markers.await("paused", run);

      List<ContainerReport> containers = cluster.containers(run.applicationId());
      assertThat(containers)
          .extracting(container -> container.getAllocatedResource().getMemorySize())
          .containsExactly(600L + 384, 2000L + 500 + 100, 2000L + 500 + 100);

      byte[] metadata = Base64.getMimeDecoder().decode(markers.of("service").get(0).content());
      int port = ServiceContract.port(ByteBuffer.wrap(metadata));
      BlockSlice block = new BlockSlice("executor-1", "shuffle_0_0", 0, 0, 1024);
      try (BlockClient stranger =
          new BlockClient(
              run.applicationId().toString(),
              new byte[32],
              false,
              Await.PATIENCE,
              0,
              Duration.ZERO)) {
        assertThatThrownBy(() -> stranger.fetch("127.0.0.1", port, List.of(block)).join())
            .hasCauseInstanceOf(BlockFetchException.class)
            .hasMessageContaining("secret");
      }

      markers.leave("resume");
      run.succeeds();
      assertThat(markers.only("result").content()).isEqualTo(RESULT);
    }
  }

  /**
   * Map partitions: those that the killed executor had written, and those that ran a second time.
   */
  private record Loss(List<String> lost, List<String> rerun) {}

  /** The executors are too large to share a node. */
  private Loss loseAnExecutorBetweenMapAndReduce(Cluster cluster, Spindle submit) throws Exception {
    try (Run run =
        submit
            .with("--num-executors", 2, "--executor-memory", "2g")
            .job("PausedShuffle", markers)
            .start()) {
      markers.await("paused", run);
      List<Markers.Marker> firstRuns = markers.of("map");
      assertThat(firstRuns).hasSize(8);
      List<ContainerId> before = containerIds(cluster, run);

      long victim = firstRuns.get(0).pid();
      ProcessHandle.of(victim).orElseThrow().destroyForcibly();
      run.await("the executor is replaced", () -> !before.containsAll(containerIds(cluster, run)));
      markers.leave("resume");

      run.succeeds();
      assertThat(markers.only("result").content()).isEqualTo(RESULT);
      List<Markers.Marker> laterRuns = markers.of("map");
      firstRuns.forEach(laterRuns::remove);
      return new Loss(
          firstRuns.stream()
              .filter(map -> map.pid() == victim)
              .map(Markers.Marker::content)
              .toList(),
          laterRuns.stream().map(Markers.Marker::content).toList());
    }
  }

  private static List<ContainerId> containerIds(Cluster cluster, Run run) throws Exception {
    return cluster.containers(run.applicationId()).stream()
        .map(ContainerReport::getContainerId)
        .toList();
  }
}
