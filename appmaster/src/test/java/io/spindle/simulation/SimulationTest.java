package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Random programs under random faults. {@code -Dseeds=N -DfirstSeed=S} chooses the runs. */
@ExtendWith(QuietLog.class)
class SimulationTest {
  private static final int SEEDS = Integer.getInteger("seeds", 600);
  private static final long FIRST_SEED = Long.getLong("firstSeed", 0);

  @Test
  void everyJobEndsWithAConsistentResultOrAJustifiedFailure() {
    Map<String, Integer> outcomes = new TreeMap<>();
    List<AssertionError> failures = new ArrayList<>();
    for (long seed = FIRST_SEED; seed < FIRST_SEED + SEEDS && failures.size() < 10; seed++) {
      try {
        SimulatedCluster cluster = simulate(seed);
        cluster.jobs.forEach(job -> outcomes.merge(kindOf(job.failure()), 1, Integer::sum));
        outcomes.merge("changed shuffles", cluster.history.changedShuffles.size(), Integer::sum);
        outcomes.merge("tasks", cluster.history.starts.size(), Integer::sum);
      } catch (Exception | AssertionError e) {
        failures.add(
            new AssertionError("Replay with -Dseeds=1 -DfirstSeed=%d. %s".formatted(seed, e), e));
      }
    }
    System.out.println("Simulated: " + outcomes);
    assertThat(failures).isEmpty();
  }

  @Test
  void aSeedReplaysExactly() throws Exception {
    for (long seed = 0; seed < 10; seed++) {
      assertThat(simulate(seed).history.starts).isEqualTo(simulate(seed).history.starts);
    }
  }

  private static SimulatedCluster simulate(long seed) throws Exception {
    SimulatedCluster cluster = randomShape(new SplittableRandom(~seed)).start(seed);
    RandomFaults faults = new RandomFaults(cluster);
    RandomProgram program = new RandomProgram(cluster);

    cluster.runUntil(program::isDone);
    faults.stop();
    cluster.runFor(15_000);
    cluster.runUntil(
        () ->
            cluster.driver.invariants.isIdle()
                && cluster.executors().stream().allMatch(SimulatedExecutor::isIdle));

    Leaks.checkDriver(cluster.driver.scheduler);
    Leaks.checkFiles(cluster);
    cluster.manager.checkSettled();
    return cluster;
  }

  private static ClusterShape randomShape(SplittableRandom random) {
    ClusterShape shape =
        SimulatedCluster.shape()
            .unreliable()
            .machines(random.nextInt(1, 6))
            .executors(random.nextInt(1, 7))
            .cores(random.nextInt(1, 4))
            .durable(random.nextBoolean())
            .noticesAfter(random.nextInt(1500))
            .set("spark.scheduler.mode", random.nextBoolean() ? "FAIR" : "FIFO")
            .set("spark.locality.wait", random.nextInt(3) * 300)
            .set("spark.speculation", random.nextBoolean())
            .set("spark.stage.maxConsecutiveAttempts", random.nextInt(2, 5))
            .set("spark.speculation.quantile", 0.5)
            .set("spark.speculation.multiplier", 1.5);
    if (random.nextBoolean()) {
      shape.set("spark.excludeOnFailure.enabled", random.nextBoolean());
    }
    if (random.nextInt(3) == 0) {
      shape
          .executors(random.nextInt(3))
          .set("spark.dynamicAllocation.enabled", true)
          .set("spark.dynamicAllocation.maxExecutors", random.nextInt(2, 9))
          .set("spark.dynamicAllocation.executorIdleTimeout", "1s");
      if (random.nextBoolean()) {
        shape
            .set("spark.dynamicAllocation.cachedExecutorIdleTimeout", "1s")
            .set("spark.dynamicAllocation.shuffleTracking.timeout", "1s");
      }
    }
    if (random.nextInt(4) > 0) {
      shape.set("spark.executor.maxNumFailures", 30);
    }
    return random.nextBoolean() ? shape.managedBy(YarnManager::new) : shape;
  }

  private static String kindOf(String failure) {
    return failure == null
        ? "succeeded"
        : Stream.of("cancelled", "most recent failure", "could not read", "consistently")
            .filter(failure::contains)
            .findFirst()
            .orElse("given up");
  }
}
