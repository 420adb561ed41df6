package io.spindle.yarn.allocator;

import io.spindle.conf.Settings;
import io.spindle.yarn.launch.ResourceSettings;
import java.time.Duration;

/** What a driver tells the allocator. */
public sealed interface ToAllocator {
  /**
   * The total of executors to have. A lower count withdraws requests but stops no executor, while
   * another spec replaces them all.
   *
   * @param failureWindowMillis how long a failure counts towards {@code maxFailures}
   */
  record Want(ExecutorSpec spec, int count, int maxFailures, long failureWindowMillis)
      implements ToAllocator {
    public static Want of(Settings settings, String driverHost, int driverPort) {
      return new Want(
          ExecutorSpec.of(settings, driverHost, driverPort),
          settings.get(ResourceSettings.EXECUTORS),
          settings.get(AllocatorSettings.MAX_FAILURES),
          settings
              .get(AllocatorSettings.FAILURE_WINDOW)
              .map(Duration::toMillis)
              .filter(millis -> millis > 0)
              .orElse(Long.MAX_VALUE));
    }
  }

  /** Gives back every container, and forgets the failures so far. */
  record ReleaseAll() implements ToAllocator {}

  /** The driver has lost its connection to this executor, and is waiting to hear why. */
  record Disconnected(String executorId) implements ToAllocator {}
}
