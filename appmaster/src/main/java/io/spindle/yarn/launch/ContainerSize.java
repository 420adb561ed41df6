package io.spindle.yarn.launch;

import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Settings;
import io.spindle.memory.OffHeapSettings;
import java.util.Optional;
import org.apache.hadoop.yarn.api.records.Resource;

/** The parts of a container's memory, in MiB, and its cores. */
public record ContainerSize(long heap, long overhead, long offHeap, int cores) {
  public static ContainerSize ofExecutor(Settings settings) {
    ApplicationSettings.taskSlots(settings.get(ResourceSettings.EXECUTOR_CORES), settings);
    return new ContainerSize(
        settings.get(ResourceSettings.EXECUTOR_MEMORY).toMebibytes(),
        settings.get(ResourceSettings.EXECUTOR_OVERHEAD).toMebibytes(),
        settings.get(OffHeapSettings.ENABLED)
            ? settings.get(OffHeapSettings.SIZE).toMebibytes()
            : 0,
        settings.get(ResourceSettings.EXECUTOR_CORES));
  }

  static ContainerSize ofDriver(Settings settings) {
    return new ContainerSize(
        settings.get(ResourceSettings.DRIVER_MEMORY).toMebibytes(),
        settings.get(ResourceSettings.DRIVER_OVERHEAD).toMebibytes(),
        0,
        settings.get(ResourceSettings.DRIVER_CORES));
  }

  static ContainerSize ofMaster(Settings settings) {
    return new ContainerSize(
        settings.get(ResourceSettings.MASTER_MEMORY).toMebibytes(),
        settings.get(ResourceSettings.MASTER_OVERHEAD).toMebibytes(),
        0,
        settings.get(ResourceSettings.MASTER_CORES));
  }

  public long total() {
    return heap + overhead + offHeap;
  }

  /** Direct buffers get half of the overhead. The rest is for stacks, classes and compiled code. */
  long direct() {
    return Math.max(1, offHeap + overhead / 2);
  }

  /** What YARN grants beyond the request is room for the overhead. */
  public ContainerSize filling(Resource granted) {
    long extra = Math.max(0, granted.getMemorySize() - total());
    return new ContainerSize(heap, overhead + extra, offHeap, cores);
  }

  public Resource toResource() {
    return Resource.newInstance(total(), cores);
  }

  /**
   * Says why YARN would never grant this size, if so.
   *
   * @param prefix of the settings behind this size, such as "spark.executor"
   */
  public Optional<String> objection(Resource largest, String prefix) {
    if (total() > largest.getMemorySize()) {
      return Optional.of(
          ("A container of %s is larger than the %d MiB that the cluster allows. Lower %s.memory,"
                  + " or have yarn.scheduler.maximum-allocation-mb raised.")
              .formatted(this, largest.getMemorySize(), prefix));
    } else if (cores > largest.getVirtualCores()) {
      return Optional.of(
          ("A container of %d cores is larger than the %d that the cluster allows. Lower %s.cores,"
                  + " or have yarn.scheduler.maximum-allocation-vcores raised.")
              .formatted(cores, largest.getVirtualCores(), prefix));
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return "%d MiB (%d heap + %d overhead%s)"
        .formatted(total(), heap, overhead, offHeap > 0 ? " + " + offHeap + " off-heap" : "");
  }
}
