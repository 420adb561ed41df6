package io.spindle.yarn.master;

import io.spindle.cluster.ExecutorEndpoint;
import io.spindle.driver.ClusterEvents;
import io.spindle.yarn.allocator.FromAllocator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Passes what the allocator says on to a driver, in either mode. */
public final class AllocatorNews {
  private static final Logger LOG = LoggerFactory.getLogger(AllocatorNews.class);

  private AllocatorNews() {}

  /**
   * @param driver null while the program has no context
   */
  public static void deliver(
      FromAllocator news, ExecutorEndpoint endpoint, @Nullable ClusterEvents driver) {
    if (news instanceof FromAllocator.ExecutorEnded ended) {
      endpoint.exited(ended.executorId(), ended.reason(), ended.causedByApplication());
    } else if (news instanceof FromAllocator.ExecutorDraining draining) {
      endpoint.draining(draining.executorId());
    } else if (news instanceof FromAllocator.Grown grown) {
      LOG.warn("{}", grown.advice());
    } else if (driver == null) {
      LOG.debug("No context is there to hear {}", news);
    } else if (news instanceof FromAllocator.NodeLost lost) {
      LOG.warn("Lost the node {}: {}", lost.node(), lost.reason());
      driver.nodeLost(lost.node(), lost.reason());
    } else if (news instanceof FromAllocator.GaveUp gaveUp) {
      driver.failed(gaveUp.reason());
    } else if (news instanceof FromAllocator.Starved starved) {
      LOG.warn("{}", starved.explanation());
    } else {
      throw new AssertionError("Unhandled message: " + news);
    }
  }
}
