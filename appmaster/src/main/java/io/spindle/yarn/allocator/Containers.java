package io.spindle.yarn.allocator;

import java.util.List;
import java.util.Set;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerId;

/** What the allocator can have YARN do. No call waits. */
public interface Containers {
  /**
   * A request for one container.
   *
   * @param id which its grant will carry
   * @param hosts where it would best be, though anywhere will do
   * @param racks those of the hosts
   */
  record Request(long id, ExecutorSpec spec, List<String> hosts, Set<String> racks) {}

  void request(Request request);

  /** Withdraws one such request, whether it was granted or is no longer wanted. */
  void withdraw(Request request);

  /** Changes the hosts on which no container is to be granted. */
  void blacklist(List<String> added, List<String> removed);

  /** A failure comes back through {@link Allocator#onLaunchFailed}. */
  void launch(Container container, String executorId, ExecutorSpec spec);

  /** Gives a container back, which kills what runs in it. */
  void release(ContainerId container);
}
