package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.event.EngineEvent;
import io.spindle.event.EngineEvent.TaskOutcome;
import io.spindle.lineage.Node;
import io.spindle.protocol.MapOutput;
import io.spindle.simulation.ResourceManager.Exit;
import io.spindle.simulation.Script.Trait;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is run again after each kind of loss. Stages are numbered parents first. */
@ExtendWith(QuietLog.class)
class RecoveryTest {
  /** Eight map tasks, and eight reduce tasks of which the first have just finished. */
  private static SimulatedJob halfwayThroughReduce(
      SimulatedCluster cluster, Script<Void> map, Script<Void> reduce) {
    SimulatedJob job = cluster.submit(cluster.data.shuffle(cluster.data.source(8), 8, map), reduce);
    cluster.runUntil(
        () -> cluster.history.count(TaskOutcome.SUCCEEDED) == 8 + cluster.shape.executors);
    return job;
  }

  @ParameterizedTest
  @CsvSource({"true, 8", "false, 12"})
  void aLostExecutorTakesItsMapOutputOnlyWithoutTheShuffleService(boolean durable, int mapTasks) {
    SimulatedCluster cluster = SimulatedCluster.shape().durable(durable).start();
    SimulatedJob job = halfwayThroughReduce(cluster, Script.of(100), Script.of(100));

    cluster.kill(cluster.executor("0"), Exit.CRASHED);

    cluster.finish(job);
    assertThat(cluster.history.hostsOf(0)).hasSize(mapTasks);
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "false, 0", "true, 5000"})
  void aLostNodeTakesOneRoundOfRecovery(boolean durable, long noticeMillis) {
    SimulatedCluster cluster =
        SimulatedCluster.shape().executors(4).durable(durable).noticesAfter(noticeMillis).start();
    SimulatedJob job = halfwayThroughReduce(cluster, Script.of(100), Script.of(100));

    cluster.lose(cluster.machine("h0"));

    cluster.finish(job);
    assertThat(cluster.history.attempts)
        .filteredOn(stage -> stage.writesShuffle())
        .extracting(stage -> stage.taskCount())
        .containsExactly(8, 4);
  }

  @Test
  void preemptionIsNotChargedToTheTask() {
    SimulatedCluster cluster = SimulatedCluster.shape().set("spark.task.maxFailures", 1).start();
    SimulatedJob job = cluster.submit(cluster.data.source(1), Script.of(1000));

    for (int time = 0; time < 10; time++) {
      cluster.runFor(500);
      cluster.kill(cluster.executor(cluster.history.lastStart().executorId()), Exit.PREEMPTED);
    }

    cluster.finish(job);
    assertThat(cluster.history.count(TaskOutcome.EXECUTOR_LOST)).isEqualTo(10);
  }

  @Test
  void preemptionIsNotChargedToTheStageThatNoticesItFirst() {
    SimulatedCluster cluster =
        SimulatedCluster.shape().machines(4).executors(4).durable(false).noticesAfter(500).start();
    SimulatedJob job =
        cluster.submit(
            cluster.data.shuffle(cluster.data.source(8), 200, Script.of(100)), Script.of(100));

    for (int time = 0; time < 6; time++) {
      cluster.runUntil(() -> cluster.history.running(1) == 4);
      EngineEvent.TaskSummary lastMap =
          cluster.history.starts.stream()
              .filter(task -> task.writesShuffle())
              .reduce((a, b) -> b)
              .orElseThrow();
      cluster.kill(cluster.executor(lastMap.executorId()), Exit.PREEMPTED);
      cluster.runFor(1000);
    }

    cluster.finish(job);
    assertThat(cluster.history.attempts).filteredOn(stage -> !stage.writesShuffle()).hasSize(7);
  }

  @Test
  void aTaskThatKeepsCrashingExecutorsFailsItsJob() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    SimulatedJob job = cluster.submit(cluster.data.source(1), Script.of(1000));

    for (int time = 0; time < 4; time++) {
      cluster.runFor(500);
      cluster.kill(cluster.executor(cluster.history.lastStart().executorId()), Exit.CRASHED);
    }

    cluster.runUntil(job::isDone);
    assertThat(job.failure()).contains("failed 4 times", "was lost: CRASHED");
  }

  @Test
  void aDrainingExecutorFinishesItsTaskAndIsGivenBack() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    SimulatedJob job = cluster.submit(cluster.data.source(8), Script.of(1000));
    cluster.runFor(100);

    cluster.manager.warn(cluster.executor("0"));

    cluster.finish(job);
    assertThat(cluster.history.starts)
        .hasSize(8)
        .filteredOn(task -> task.executorId().equals("0"))
        .hasSize(1);
    assertThat(cluster.executor("0").isAlive()).isFalse();
  }

  @Test
  void corruptOutputIsComputedAgain() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    SimulatedJob job = halfwayThroughReduce(cluster, Script.of(100), Script.of(100));
    Machine machine = cluster.machine("h1");

    cluster.corrupt(machine, machine.files.keySet().iterator().next());

    cluster.finish(job);
    assertThat(cluster.history.ends).anyMatch(end -> end.reason().contains("h1"));
    assertThat(cluster.history.count(TaskOutcome.SUCCEEDED))
        .as("only h1's map tasks ran twice")
        .isEqualTo(16 + 4);
  }

  @Test
  void finishedTasksRunAgainIfTheirInputComesOutDifferently() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    SimulatedJob job = halfwayThroughReduce(cluster, Script.of(100, Trait.RANDOM), Script.of(100));

    cluster.lose(cluster.machine("h0"));

    cluster.finish(job);
    assertThat(cluster.history.attempts)
        .extracting(stage -> stage.taskCount())
        .containsExactly(8, 8, 4, 8);
  }

  @Test
  void sideEffectsThatCannotBeRolledBackFailTheJob() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    SimulatedJob job =
        halfwayThroughReduce(
            cluster, Script.of(100, Trait.RANDOM), Script.of(100, Trait.SIDE_EFFECTS));

    cluster.lose(cluster.machine("h0"));

    cluster.runUntil(job::isDone);
    assertThat(job.failure()).contains("cannot be finished consistently", "Checkpoint");
  }

  @Test
  void aCommitIsASideEffectEvenIfItsTaskIsNeverHeardFromAgain() {
    SimulatedCluster cluster = SimulatedCluster.shape().executors(1).start();
    Node<Void> shuffled =
        cluster.data.shuffle(cluster.data.source(1), 2, Script.of(10, Trait.RANDOM));
    SimulatedJob job = cluster.submit(shuffled, Script.of(10, Trait.SIDE_EFFECTS, Trait.COMMITS));
    cluster.runUntil(job::hasCommitted);

    cluster.lose(cluster.machine("h0"));

    cluster.runUntil(job::isDone);
    assertThat(job.failure()).contains("cannot be finished consistently");
  }

  @Test
  void aRunningStageStartsOverWhenAnotherJobChangesItsInput() {
    SimulatedCluster cluster =
        SimulatedCluster.shape().machines(3).executors(3).set("spark.locality.wait", "1h").start();
    Node<Void> onH0 = cluster.data.source(1, partition -> List.of("h0"));
    Node<Void> onH1 = cluster.data.source(1, partition -> List.of("h1"));
    Node<Void> shuffled = cluster.data.shuffle(onH1, 1, Script.of(1, Trait.RANDOM, Trait.WIDE));
    SimulatedJob slow =
        cluster.submit(cluster.data.narrow(4, List.of(onH0, shuffled)), Script.of(100_000));
    cluster.runUntil(() -> cluster.history.count(TaskOutcome.SUCCEEDED) == 2);

    cluster.corrupt(cluster.machine("h1"), MapOutput.fileName(0, 0));
    cluster.run(shuffled, Script.of(1));

    cluster.finish(slow);
    assertThat(cluster.history.attempts)
        .filteredOn(stage -> stage.stageId() == 1)
        .extracting(stage -> stage.taskCount())
        .containsExactly(4, 4);
  }

  @ParameterizedTest
  @CsvSource({"BULKY, 2", "NORMALIZES, 1"})
  void aChangeReachesCompleteShufflesAsFarAsItMakesADifference(Trait middle, int runsOfLast) {
    SimulatedCluster cluster = SimulatedCluster.shape().executors(1).start();
    Node<Void> first = cluster.data.shuffle(cluster.data.source(1), 2, Script.of(10, Trait.RANDOM));
    Node<Void> last =
        cluster.data.shuffle(
            cluster.data.shuffle(first, 3, Script.of(10, middle)), 4, Script.of(10));
    cluster.finish(cluster.submit(last, Script.of(10), "default", List.of(0)));
    cluster.corrupt(cluster.machine("h0"), MapOutput.fileName(0, 0));

    cluster.run(cluster.data.narrow(4, List.of(first, last)), Script.of(10));

    List<Integer> mapStageSizes =
        cluster.history.attempts.stream()
            .filter(stage -> stage.writesShuffle())
            .map(stage -> stage.taskCount())
            .toList();
    assertThat(Stream.of(1, 2, 3).map(size -> Collections.frequency(mapStageSizes, size)))
        .containsExactly(2, 2, runsOfLast);
  }

  @Test
  void aReplicaSparesTheLineageOfALostPartition() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    Node<Void> cached =
        Datasets.persist(
            cluster.data.shuffle(cluster.data.source(4), 4, Script.of(10)),
            StorageLevel.MEMORY_ONLY_2());
    cluster.run(cached, Script.of(10));

    cluster.lose(cluster.machine("h0"));
    cluster.runFor(1000);

    cluster.run(cached, Script.of(10));
    assertThat(cluster.history.starts).filteredOn(task -> task.writesShuffle()).hasSize(4);
  }

  @Test
  void theFilesOfAnUnreachableShuffleAreDeleted() {
    SimulatedCluster cluster = SimulatedCluster.shape().start();
    cluster.run(cluster.data.shuffle(cluster.data.source(4), 4, Script.of(10)), Script.of(10));
    assertThat(cluster.machine("h0").files).isNotEmpty();

    cluster.jobs.clear();

    cluster.runUntil(
        () -> {
          System.gc();
          cluster.runFor(20_000);
          return cluster.machines.stream().allMatch(machine -> machine.files.isEmpty());
        });
  }
}
