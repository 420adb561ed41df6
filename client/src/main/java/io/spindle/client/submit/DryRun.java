package io.spindle.client.submit;

import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Settings;
import io.spindle.memory.MemoryLayout;
import io.spindle.yarn.launch.ContainerSize;
import io.spindle.yarn.launch.JvmSpec;
import io.spindle.yarn.launch.ResourceSettings;
import io.spindle.yarn.launch.YarnConfigurations;
import io.spindle.yarn.launch.YarnSettings;
import io.spindle.yarn.submit.ClusterRoom;
import io.spindle.yarn.submit.Submission;
import io.spindle.yarn.submit.YarnClients;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** Says what an application would ask for and whether it would get it. Nothing is submitted. */
final class DryRun {
  private final Settings settings;

  DryRun(Settings settings) {
    this.settings = settings;
  }

  /** Returns whether the application could start. */
  boolean print() throws IOException {
    String master = settings.get(ApplicationSettings.MASTER).orElse("");
    if (!master.equals("yarn")) {
      long heap = settings.get(ResourceSettings.DRIVER_MEMORY).toMebibytes();
      line("Driver", "%d MiB of heap, which also runs the tasks (%s)", heap, master);
      printHeap(heap);
      return true;
    }
    boolean clusterMode = Launcher.isClusterMode(settings);
    ContainerSize first =
        (clusterMode ? JvmSpec.ofDriver(settings) : JvmSpec.ofMaster(settings)).size();
    ContainerSize executor = ContainerSize.ofExecutor(settings);
    int executors = ResourceSettings.initialExecutors(settings);
    int slots = ApplicationSettings.taskSlots(executor.cores(), settings);
    line(clusterMode ? "Driver" : "ApplicationMaster", "%s, %d cores", first, first.cores());
    line("Executors", "%d of %s, %d cores each", executors, executor, executor.cores());
    printHeap(executor.heap());
    line("Task slots", "%d, with %d in each executor", executors * slots, slots);
    YarnConfiguration conf = YarnConfigurations.load(settings);
    try (YarnClient yarn = YarnClients.start(settings, conf)) {
      return printFit(yarn, conf, first, executor, executors);
    } catch (YarnException e) {
      throw Submission.failed(e);
    }
  }

  private void printHeap(long heapMebibytes) {
    MemoryLayout layout = MemoryLayout.of(heapMebibytes << 20, settings);
    line(
        "  managed heap",
        "%d MiB: up to %d for execution, up to %d for storage, of which %d cannot be evicted",
        layout.total() >> 20,
        layout.maxExecution() >> 20,
        layout.maxStorage() >> 20,
        layout.protectedStorage() >> 20);
    line(
        "  rest of the heap",
        "%d MiB, for the program's own objects and the engine's",
        heapMebibytes - (layout.total() >> 20));
  }

  private boolean printFit(
      YarnClient yarn,
      YarnConfiguration conf,
      ContainerSize first,
      ContainerSize executor,
      int executors)
      throws IOException, YarnException {
    Resource largest =
        yarn.createApplication().getNewApplicationResponse().getMaximumResourceCapability();
    Optional<String> objection =
        first
            .objection(largest, Launcher.isClusterMode(settings) ? "spark.driver" : "spark.yarn.am")
            .or(() -> executor.objection(largest, "spark.executor"));
    String queue = settings.get(YarnSettings.QUEUE);
    if (objection.isEmpty() && yarn.getQueueInfo(queue) == null) {
      line(
          "Queue",
          "There is no queue %s. Unless the scheduler makes one, YARN will refuse the application.",
          queue);
    }
    ClusterRoom room = ClusterRoom.of(yarn);
    line("Cluster", "%s", room);
    long step =
        Math.max(
            1,
            conf.getInt(
                YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_MB,
                YarnConfiguration.DEFAULT_RM_SCHEDULER_MINIMUM_ALLOCATION_MB));
    long firstSize = (first.total() + step - 1) / step * step;
    long executorSize = (executor.total() + step - 1) / step * step;
    if (firstSize != first.total() || executorSize != executor.total()) {
      line(
          "Rounding",
          "YARN grants memory in steps of %d MiB, so these take %d and %d MiB",
          step,
          firstSize,
          executorSize);
    }
    long ever = ClusterRoom.executorsFitting(room.capacities(), firstSize, executorSize);
    long now = ClusterRoom.executorsFitting(room.free(), firstSize, executorSize);
    if (objection.isPresent() || ever < 1) {
      line(
          "Fits",
          "No. %s",
          objection.orElse(
              "The nodes have no room for an executor beside the ApplicationMaster, even when idle."));
      return false;
    }
    line(
        "Fits",
        now >= executors
            ? "Yes: there is room for %2$d executors now, if the queue allows it."
            : "In part: there is room for %2$d of the %1$d executors now, and for %3$d on an idle cluster.",
        executors,
        Math.max(0, now),
        ever);
    return true;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void line(String label, String format, Object... values) {
    System.out.printf("%-20s%s%n", label, format.formatted(values));
  }
}
