package io.spindle.yarn.allocator;

import io.spindle.yarn.launch.ContainerSize;
import io.spindle.yarn.launch.ResourceSettings;
import java.util.Optional;

/** Gives new executors more overhead than the settings say, once YARN has killed one for memory. */
final class OverheadGrowth {
  private static final long LEAST_STEP_MIB = 384;

  private final long largestContainerMib;
  private long overheadMib;

  OverheadGrowth(long largestContainerMib) {
    this.largestContainerMib = largestContainerMib;
  }

  ExecutorSpec applyTo(ExecutorSpec wanted) {
    return wanted.withOverhead(Math.max(overheadMib, wanted.jvm().size().overhead()));
  }

  /**
   * Returns advice for the user if this kill makes new executors larger than they were to be.
   *
   * @param killed with all the memory that YARN had granted
   */
  Optional<String> growBeyond(ContainerSize killed) {
    long step =
        Math.min(Math.max(killed.overhead(), LEAST_STEP_MIB), largestContainerMib - killed.total());
    if (exceeds(killed) || step <= 0) {
      return Optional.empty();
    }
    overheadMib = killed.overhead() + step;
    return Optional.of(
        "YARN killed an executor for outgrowing its container of %s, so new ones get more. To start that way next time, set %s=%dm."
            .formatted(killed, ResourceSettings.EXECUTOR_OVERHEAD.key(), overheadMib));
  }

  boolean exceeds(ContainerSize size) {
    return overheadMib > size.overhead();
  }

  void forget() {
    overheadMib = 0;
  }
}
