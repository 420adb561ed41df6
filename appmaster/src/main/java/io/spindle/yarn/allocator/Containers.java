package io.spindle.yarn.allocator;

import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerId;

/** What the allocator can have YARN do. No call waits. */
public interface Containers {
  /** Asks for one more container. Its grant will carry {@code requestId}. */
  void request(long requestId, ExecutorSpec spec);

  /** Withdraws one request, whether it was granted or is no longer wanted. */
  void withdraw(long requestId);

  /** A failure comes back through {@link Allocator#onLaunchFailed}. */
  void launch(Container container, String executorId, ExecutorSpec spec);

  /** Gives a container back, which kills what runs in it. */
  void release(ContainerId container);
}
