package io.spindle.yarn.allocator;

/** What the allocator tells a driver. */
public sealed interface FromAllocator {
  record ExecutorEnded(String executorId, String reason, boolean causedByApplication)
      implements FromAllocator {}

  record NodeLost(String node, String reason) implements FromAllocator {}

  /** The application has had no executor for a while. Sent once for each wait. */
  record Starved(String explanation) implements FromAllocator {}

  /** No more executors will be asked for. */
  record GaveUp(String reason) implements FromAllocator {}
}
