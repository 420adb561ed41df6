package io.spindle.yarn.allocator;

import io.spindle.conf.Settings;
import io.spindle.monitor.Hosting;
import io.spindle.scheduler.task.Provisioner;
import io.spindle.yarn.launch.ResourceSettings;
import java.time.Duration;

/** What a driver tells the allocator. */
public sealed interface ToAllocator {
  /**
   * Starts allocating. Another spec than before replaces all executors.
   *
   * @param count how many to have until a {@link Resize} comes
   * @param maxFailures 0 for a limit that follows the number of executors
   * @param failureWindowMillis how long a failure counts towards {@code maxFailures}
   */
  record Want(ExecutorSpec spec, int count, int maxFailures, long failureWindowMillis)
      implements ToAllocator {
    public static Want of(Settings settings, String driverHost, int driverPort) {
      return new Want(
          ExecutorSpec.of(settings, driverHost, driverPort),
          ResourceSettings.initialExecutors(settings),
          settings.get(AllocatorSettings.MAX_FAILURES).orElse(0),
          settings
              .get(AllocatorSettings.FAILURE_WINDOW)
              .map(Duration::toMillis)
              .filter(millis -> millis > 0)
              .orElse(Long.MAX_VALUE));
    }
  }

  /** How many executors to have, and where. A lower count withdraws requests but stops none. */
  record Resize(Provisioner.Demand demand) implements ToAllocator {}

  /** Gives back one executor's container. That is no failure. */
  record Release(String executorId) implements ToAllocator {}

  /** What YARN should show of the application. */
  record Report(Hosting.Standing standing) implements ToAllocator {}

  /** Gives back every container, and forgets the failures so far. */
  record ReleaseAll() implements ToAllocator {}

  /** The driver has lost its connection to this executor, and is waiting to hear why. */
  record Disconnected(String executorId) implements ToAllocator {}
}
