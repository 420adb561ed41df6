package io.spindle.memory;

import io.spindle.conf.Bytes;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.event.ExecutorFacts;
import java.util.stream.Stream;

/**
 * How managed memory is divided, in bytes. A fixed boundary is the case where the two limits add up
 * to the total, so one manager serves both layouts.
 *
 * @param protectedStorage execution cannot evict cached blocks below this
 */
public record MemoryLayout(long total, long maxExecution, long maxStorage, long protectedStorage) {
  /** Left for the engine's own objects and for users' code. */
  private static final long RESERVED = 300L << 20;

  public static MemoryLayout of(long heap, Settings settings) {
    if (Stream.of(
            MemorySettings.STATIC_STORAGE,
            MemorySettings.STATIC_STORAGE_SAFETY,
            MemorySettings.STATIC_EXECUTION,
            MemorySettings.STATIC_EXECUTION_SAFETY)
        .anyMatch(settings::isSet)) {
      return fixed(heap, settings);
    }
    if (heap <= RESERVED) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "A heap of %s is too small to run tasks. Give executors, or in local mode the driver, at least 450m."
              .formatted(new Bytes(heap)));
    }
    long total = (long) ((heap - RESERVED) * settings.get(MemorySettings.FRACTION));
    return new MemoryLayout(
        total, total, total, (long) (total * settings.get(MemorySettings.STORAGE_FRACTION)));
  }

  /** What an executor in this JVM has. */
  public static ExecutorFacts factsOfThisJvm(Settings settings, String container, String logs) {
    long heap = Runtime.getRuntime().maxMemory();
    MemoryLayout layout = of(heap, settings);
    return new ExecutorFacts(
        heap, layout.total, layout.maxExecution, layout.maxStorage, container, logs);
  }

  private static MemoryLayout fixed(long heap, Settings settings) {
    long storage =
        (long)
            (heap
                * settings.get(MemorySettings.STATIC_STORAGE)
                * settings.get(MemorySettings.STATIC_STORAGE_SAFETY));
    long execution =
        (long)
            (heap
                * settings.get(MemorySettings.STATIC_EXECUTION)
                * settings.get(MemorySettings.STATIC_EXECUTION_SAFETY));
    if (storage + execution > heap) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "%s and %s together ask for more than the heap. Lower one of them."
              .formatted(
                  MemorySettings.STATIC_STORAGE.key(), MemorySettings.STATIC_EXECUTION.key()));
    }
    return new MemoryLayout(storage + execution, execution, storage, storage);
  }
}
