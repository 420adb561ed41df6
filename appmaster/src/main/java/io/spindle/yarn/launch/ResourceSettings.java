package io.spindle.yarn.launch;

import io.spindle.conf.Bytes;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.scheduler.AllocationSettings;

/** How many containers an application has, and how large they are. */
public final class ResourceSettings {
  private static final Bytes MIN_HEAP = Bytes.mebibytes(450);
  private static final long MIN_OVERHEAD_MIB = 384;

  public static final Setting<Integer> EXECUTORS =
      Setting.integer("spark.executor.instances")
          .doc("The number of executors; under dynamic allocation, the least to start with.")
          .check(count -> count >= 0, "it cannot be negative")
          .defaultValue("2");

  public static final Setting<Integer> EXECUTOR_CORES =
      count("spark.executor.cores")
          .doc("The tasks that an executor runs at once.")
          .defaultValue("1");

  public static final Setting<Bytes> EXECUTOR_MEMORY =
      heap("spark.executor.memory").doc("The heap of each executor.").defaultValue("1g");

  public static final Setting<Double> EXECUTOR_OVERHEAD_FACTOR =
      overheadFactor("spark.executor.memoryOverheadFactor");

  public static final Setting<Bytes> EXECUTOR_OVERHEAD =
      overhead(
          Setting.bytes("spark.executor.memoryOverhead", Bytes.MIB)
              .alsoKnownAs("spark.yarn.executor.memoryOverhead"),
          EXECUTOR_MEMORY,
          EXECUTOR_OVERHEAD_FACTOR);

  public static final Setting<Integer> DRIVER_CORES =
      count("spark.driver.cores").doc("The driver's cores in cluster mode.").defaultValue("1");

  public static final Setting<Bytes> DRIVER_MEMORY =
      heap("spark.driver.memory").doc("The driver's heap.").defaultValue("1g");

  public static final Setting<Double> DRIVER_OVERHEAD_FACTOR =
      overheadFactor("spark.driver.memoryOverheadFactor");

  public static final Setting<Bytes> DRIVER_OVERHEAD =
      overhead(
          Setting.bytes("spark.driver.memoryOverhead", Bytes.MIB)
              .alsoKnownAs("spark.yarn.driver.memoryOverhead"),
          DRIVER_MEMORY,
          DRIVER_OVERHEAD_FACTOR);

  public static final Setting<Integer> MASTER_CORES =
      count("spark.yarn.am.cores")
          .doc("The ApplicationMaster's cores in client mode.")
          .defaultValue("1");

  public static final Setting<Bytes> MASTER_MEMORY =
      Setting.bytes("spark.yarn.am.memory", Bytes.MIB)
          .doc("The ApplicationMaster's heap in client mode.")
          .check(size -> size.toMebibytes() >= 64, "it must be at least 64m")
          .defaultValue("512m");

  public static final Setting<Bytes> MASTER_OVERHEAD =
      overhead(
          Setting.bytes("spark.yarn.am.memoryOverhead", Bytes.MIB),
          MASTER_MEMORY,
          DRIVER_OVERHEAD_FACTOR);

  private ResourceSettings() {}

  /** The number of executors to ask for before there is any work. */
  public static int initialExecutors(Settings settings) {
    int instances = settings.get(EXECUTORS);
    if (settings.get(AllocationSettings.ENABLED)) {
      return AllocationSettings.initialExecutors(
          settings, settings.isSet(EXECUTORS) ? instances : 0);
    } else if (instances == 0) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "%s is 0, so no task could run. Raise it, or set %s=true."
              .formatted(EXECUTORS.key(), AllocationSettings.ENABLED.key()));
    }
    return instances;
  }

  private static Setting.Builder<Integer> count(String key) {
    return Setting.integer(key).check(count -> count > 0, "it must be positive");
  }

  private static Setting.Builder<Bytes> heap(String key) {
    return Setting.bytes(key, Bytes.MIB)
        .check(size -> size.compareTo(MIN_HEAP) >= 0, "it must be at least 450m");
  }

  private static Setting<Double> overheadFactor(String key) {
    return Setting.decimal(key)
        .doc("The container's overhead as a share of the heap, unless the overhead is set.")
        .check(factor -> factor > 0 && factor < 1000, "it must be a positive share, such as 0.2")
        .defaultValue("0.1");
  }

  private static Setting<Bytes> overhead(
      Setting.Builder<Bytes> declaration, Setting<Bytes> heap, Setting<Double> factor) {
    return declaration
        .doc("Container memory beyond the heap: network buffers, thread stacks and the JVM itself.")
        .derivedDefault(
            "10% of the heap, at least 384 MiB",
            settings ->
                Bytes.mebibytes(
                    Math.max(
                        MIN_OVERHEAD_MIB,
                        (long) (settings.get(heap).toMebibytes() * settings.get(factor)))));
  }
}
