package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.event.EngineEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How concurrent jobs share slots. Each job here has one stage, whose id is the job's. */
class SharingTest {
  @TempDir Path directory;

  @Test
  void byDefaultAJobWaitsForTheOneBefore() {
    SimulatedCluster cluster = SimulatedCluster.shape().cores(2).start();
    cluster.submit(cluster.data.source(12), Script.of(1000), "a");
    SimulatedJob second = cluster.submit(cluster.data.source(2), Script.of(10), "b");

    cluster.finish(second);

    assertThat(cluster.history.starts).extracting(task -> task.identity().stageId()).isSorted();
  }

  @Test
  void poolsShareSlotsByWeight() throws IOException {
    SimulatedCluster cluster = withPools("<pool name='heavy'><weight>3</weight></pool>");
    cluster.submit(cluster.data.source(500), Script.of(70), "light");
    cluster.runFor(10);
    cluster.submit(cluster.data.source(500), Script.of(110), "heavy");

    cluster.runFor(1000);

    assertThat(List.of(cluster.history.running(0), cluster.history.running(1)))
        .containsExactly(2L, 6L);
  }

  @Test
  void aMinimumShareComesBeforeWeight() throws IOException {
    SimulatedCluster cluster =
        withPools(
            "<pool name='heavy'><weight>100</weight></pool><pool name='sure'><minShare>5</minShare></pool>");
    cluster.submit(cluster.data.source(500), Script.of(70), "heavy");
    cluster.submit(cluster.data.source(500), Script.of(110), "sure");

    cluster.runFor(1000);

    assertThat(List.of(cluster.history.running(0), cluster.history.running(1)))
        .containsExactly(3L, 5L);
  }

  @ParameterizedTest
  @CsvSource({"FAIR, 4", "FIFO, 0"})
  void aPoolOrdersItsOwnJobsByItsMode(String mode, long slotsOfSecondJob) throws IOException {
    SimulatedCluster cluster =
        withPools("<pool name='p'><schedulingMode>" + mode + "</schedulingMode></pool>");
    cluster.submit(cluster.data.source(500), Script.of(70), "p");
    cluster.submit(cluster.data.source(500), Script.of(110), "p");

    cluster.runFor(1000);

    assertThat(cluster.history.running(1)).isEqualTo(slotsOfSecondJob);
  }

  @ParameterizedTest
  @CsvSource({"1000, 200", "1, 20000"})
  void aShortJobInItsOwnPoolPassesALongOneThatFillsTheCluster(long millis, int tasks)
      throws IOException {
    SimulatedCluster cluster = withPools("");
    SimulatedJob longJob = cluster.submit(cluster.data.source(tasks), Script.of(millis));
    cluster.runFor(100);
    assertThat(cluster.history.running(0)).isEqualTo(8);

    cluster.finish(cluster.submit(cluster.data.source(4), Script.of(10), "short"));

    assertThat(longJob.isDone()).isFalse();
    assertThat(cluster.history.hostsOf(0)).hasSizeLessThan(tasks / 10);
  }

  @Test
  void aBadAllocationFileIsRefusedByName() {
    assertThatThrownBy(() -> withPools("<pool name='p'><weight>0</weight></pool>"))
        .hasMessageContainingAll("pools.xml", "the weight of pool p is '0'");
  }

  @Test
  void tinyTasksDoNotWaitForARoundTripEach() {
    SimulatedCluster cluster = SimulatedCluster.shape().executors(1).start();
    long start = cluster.time.wallMillis();

    SimulatedJob job = cluster.run(cluster.data.source(1000), Script.of(0));

    assertThat(job.endedAt() - start).as("one at a time would take 2000").isLessThan(200);
  }

  @Test
  void tasksQueuedBehindASlowOneMoveToAnIdleExecutor() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    SimulatedJob job = cluster.submit(cluster.data.source(200), Script.of(1));
    cluster.runFor(20);
    cluster.machine("h0").slowdown = 60_000;

    cluster.runFor(1000);

    assertThat(cluster.history.count(EngineEvent.TaskOutcome.SUCCEEDED)).isEqualTo(199);
    cluster.finish(job);
  }

  private SimulatedCluster withPools(String pools) throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("pools.xml"), "<allocations>" + pools + "</allocations>");
    return SimulatedCluster.shape()
        .cores(4)
        .set("spark.scheduler.mode", "FAIR")
        .set("spark.scheduler.allocation.file", file)
        .start();
  }
}
