package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.lineage.Node;
import io.spindle.lineage.SourceNode;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Measures the scheduler alone, against executors that only report. Its name keeps it out of the
 * ordinary tests: run it with {@code -Dtest=ScaleRun}. Times are the CPU time of the one thread.
 */
@ExtendWith(QuietLog.class)
class ScaleRun {
  private static final int EXECUTORS = 1000;
  private static final int TASKS = 100_000;
  private static final int WIDTH = 20_000;

  private final Datasets data = new Datasets();

  @Test
  void measure() {
    for (boolean warm : List.of(false, true)) {
      System.out.println(warm ? "Once compiled:" : "From cold:");
      measure("plain tasks", new ScaleCluster(Map.of(), 0), data.source(TASKS), 1);
      measure(
          "tasks with 3 hosts each, executors coming and going",
          busyCluster(),
          data.source(TASKS, ScaleRun::replicas),
          1);
      measure("20,000 x 20,000, no empty block", new ScaleCluster(Map.of(), 0), wideShuffle(), 1);
      measure(
          "20,000 x 20,000, half the blocks empty",
          new ScaleCluster(Map.of(), 0.5),
          wideShuffle(),
          1);
      measure(
          "500 concurrent jobs in fair pools",
          new ScaleCluster(Map.of("spark.scheduler.mode", "FAIR"), 0),
          data.source(200),
          500);
      measureTinyJobs(2000, 2);
      measureTinyJobs(1, 2000);
    }
  }

  private Node<Void> wideShuffle() {
    return data.shuffle(data.source(WIDTH), WIDTH, Script.of(0));
  }

  private static ScaleCluster busyCluster() {
    return new ScaleCluster(
            Map.of(
                "spark.speculation",
                "true",
                "spark.dynamicAllocation.enabled",
                "true",
                "spark.excludeOnFailure.enabled",
                "true"),
            0)
        .churning();
  }

  private static List<String> replicas(int partition) {
    return new SplittableRandom(partition)
        .ints(3, 0, EXECUTORS)
        .distinct()
        .mapToObj(host -> "h" + host)
        .toList();
  }

  private static void measure(String name, ScaleCluster cluster, Node<Void> node, int jobs) {
    long before = usedHeap();
    cluster.start(EXECUTORS);
    for (int job = 0; job < jobs; job++) {
      cluster.submit(node);
    }
    long total = jobs * (node.partitionCount() + (node instanceof SourceNode ? 0L : WIDTH));
    cluster.runUntil(() -> cluster.finished >= total * 3 / 4);
    long retained = usedHeap() - before;
    cluster.runUntil(() -> !cluster.scheduler.jobs().hasJobs());

    assertThat(cluster.succeededJobs).isEqualTo(jobs);
    System.out.printf(
        "  %s: %,d tasks in %,d ms, %,d a second; %,d MB retained; %,d KB of map outputs to each executor%n",
        name,
        total,
        cluster.cpuNanos / 1_000_000,
        total * 1_000_000_000 / cluster.cpuNanos,
        retained / 1_000_000,
        cluster.answerBytes / 1000);
  }

  private void measureTinyJobs(int jobs, int stages) {
    ScaleCluster cluster = new ScaleCluster(Map.of(), 0).withInstantTasks();
    cluster.start(2);
    for (int job = 1; job <= jobs; job++) {
      Node<Void> node = data.source(4);
      for (int stage = 1; stage < stages; stage++) {
        node = data.shuffle(node, 4, Script.of(0));
      }
      int submitted = job;
      cluster.submit(node);
      cluster.runUntil(() -> cluster.succeededJobs == submitted);
    }
    System.out.printf(
        "  %,d x a job of %,d stages of 4 tasks: %,d ms%n",
        jobs, stages, cluster.cpuNanos / 1_000_000);
  }

  private static long usedHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
