package io.spindle.yarn.allocator;

/** What the allocator tells a driver. */
public sealed interface FromAllocator {
  record ExecutorEnded(String executorId, String reason, boolean causedByApplication)
      implements FromAllocator {}

  /** YARN means to preempt the executor, or is decommissioning its node. It is being replaced. */
  record ExecutorDraining(String executorId) implements FromAllocator {}

  record NodeLost(String node, String reason) implements FromAllocator {}

  /** The application has had no executor for a while. Sent once for each wait. */
  record Starved(String explanation) implements FromAllocator {}

  /** New executors get more memory than the settings say, since YARN killed one for its size. */
  record Grown(String advice) implements FromAllocator {}

  /** No more executors will be asked for. */
  record GaveUp(String reason) implements FromAllocator {}
}
