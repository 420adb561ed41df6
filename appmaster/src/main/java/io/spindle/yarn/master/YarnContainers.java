package io.spindle.yarn.master;

import static java.util.Objects.requireNonNull;

import io.spindle.yarn.allocator.Containers;
import io.spindle.yarn.allocator.ExecutorSpec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.client.api.AMRMClient;
import org.apache.hadoop.yarn.client.api.AMRMClient.ContainerRequest;

/** Carries out the allocator's decisions. Most take effect with the next heartbeat. */
final class YarnContainers implements Containers {
  private static final Priority PRIORITY = Priority.newInstance(1);

  private final AMRMClient<ContainerRequest> yarn;
  private final ExecutorLauncher launcher;
  private final BiConsumer<ContainerId, Exception> onLaunchFailed;

  /** The client tells requests apart by identity. */
  private final Map<Request, Deque<ContainerRequest>> open = new HashMap<>();

  private final Set<NodeId> used = new HashSet<>();

  YarnContainers(
      AMRMClient<ContainerRequest> yarn,
      ExecutorLauncher launcher,
      BiConsumer<ContainerId, Exception> onLaunchFailed) {
    this.yarn = yarn;
    this.launcher = launcher;
    this.onLaunchFailed = onLaunchFailed;
  }

  @Override
  public void request(Request request) {
    ContainerRequest asked =
        new ContainerRequest(
            request.spec().jvm().size().toResource(),
            request.hosts().toArray(String[]::new),
            request.racks().toArray(String[]::new),
            PRIORITY,
            request.id(),
            true,
            request.spec().nodeLabel());
    open.computeIfAbsent(request, key -> new ArrayDeque<>()).add(asked);
    yarn.addContainerRequest(asked);
  }

  @Override
  public void withdraw(Request request) {
    Deque<ContainerRequest> asked = requireNonNull(open.get(request));
    yarn.removeContainerRequest(asked.remove());
    if (asked.isEmpty()) {
      open.remove(request);
    }
  }

  @Override
  public void blacklist(List<String> added, List<String> removed) {
    yarn.updateBlacklist(withNodeNames(added), withNodeNames(removed));
  }

  /**
   * With yarn.scheduler.include-port-in-node-name, the scheduler knows a node only as host:port.
   */
  private List<String> withNodeNames(List<String> hosts) {
    return Stream.concat(
            hosts.stream(),
            used.stream().filter(node -> hosts.contains(node.getHost())).map(NodeId::toString))
        .toList();
  }

  @Override
  public void launch(Container container, String executorId, ExecutorSpec spec) {
    used.add(container.getNodeId());
    launcher.launch(
        container, executorId, spec, cause -> onLaunchFailed.accept(container.getId(), cause));
  }

  @Override
  public void release(ContainerId container) {
    yarn.releaseAssignedContainer(container);
  }
}
