package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.yarn.allocator.Allocator;
import io.spindle.yarn.allocator.Containers;
import io.spindle.yarn.allocator.ExecutorSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerState;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;

/**
 * YARN, as one attempt of the application sees it. It learns of requests only at heartbeats, and so
 * grants some that have been withdrawn since.
 */
final class SimulatedYarn implements Containers {
  /** The containers that are granted and not yet ended. */
  final Set<ContainerId> held = new LinkedHashSet<>();

  final Map<ContainerId, SimulatedExecutor> executors = new LinkedHashMap<>();
  final List<Request> asked = new ArrayList<>();
  private final SimulatedCluster cluster;
  private final YarnManager manager;
  private final ApplicationAttemptId attempt;
  private final Set<String> blacklist = new HashSet<>();
  private final List<ContainerId> releases = new ArrayList<>();
  private final List<ContainerStatus> completions = new ArrayList<>();
  private final List<NodeReport> nodeChanges = new ArrayList<>();
  private final Set<ContainerId> threatened = new LinkedHashSet<>();
  private List<Request> heard = List.of();
  private int completionsReported;
  private int granted;

  SimulatedYarn(SimulatedCluster cluster, YarnManager manager, int attempt) {
    this.cluster = cluster;
    this.manager = manager;
    this.attempt = ApplicationAttemptId.newInstance(ApplicationId.newInstance(1, 1), attempt);
  }

  @Override
  public void request(Request request) {
    asked.add(request);
  }

  @Override
  public void withdraw(Request request) {
    assertThat(asked.remove(request)).as("the withdrawn request was open").isTrue();
  }

  @Override
  public void blacklist(List<String> added, List<String> removed) {
    blacklist.addAll(added);
    removed.forEach(blacklist::remove);
  }

  @Override
  public void launch(Container container, String executorId, ExecutorSpec spec) {
    Machine machine = cluster.machine(container.getNodeId().getHost());
    cluster.time.after(
        50 + cluster.latency(),
        () -> {
          if (!held.contains(container.getId())) {
            return;
          } else if (!machine.alive || cluster.mishap(0.02)) {
            manager.launchFailed(this, container.getId());
            return;
          }
          executors.put(container.getId(), cluster.launch(executorId, machine));
          manager.connected(executors.get(container.getId()));
        });
  }

  @Override
  public void release(ContainerId container) {
    releases.add(container);
  }

  void heartbeat(Allocator allocator) {
    releases.forEach(container -> complete(container, ContainerExitStatus.ABORTED));
    releases.clear();
    List<Container> grants = new ArrayList<>();
    for (Request request : heard) {
      if (held.size() < manager.capacity && !cluster.mishap(0.4)) {
        place(request).ifPresent(machine -> grants.add(grant(request, machine)));
      }
    }
    heard = List.copyOf(asked);
    List<ContainerStatus> ended =
        List.copyOf(completions.subList(completionsReported, completions.size()));
    completionsReported = cluster.mishap(0.2) ? completionsReported : completions.size();
    List<NodeReport> nodes = List.copyOf(nodeChanges);
    nodeChanges.clear();
    allocator.onHeartbeat(grants, ended, nodes);
    allocator.onPreemptionNotice(List.copyOf(threatened));
  }

  private Optional<Machine> place(Request request) {
    List<Machine> open =
        cluster.machines.stream()
            .filter(machine -> machine.alive && !blacklist.contains(machine.host))
            .toList();
    return open.stream()
        .filter(machine -> request.hosts().contains(machine.host))
        .findFirst()
        .or(() -> open.isEmpty() ? Optional.empty() : Optional.of(open.get(granted % open.size())));
  }

  private Container grant(Request request, Machine machine) {
    Resource size = Resource.newInstance(request.spec().jvm().size().total(), 1);
    Container container =
        Container.newInstance(
            ContainerId.newContainerId(attempt, ++granted),
            nodeOf(machine),
            "",
            size,
            Priority.UNDEFINED,
            null);
    container.setAllocationRequestId(request.id());
    held.add(container.getId());
    return container;
  }

  Optional<ContainerId> containerOf(SimulatedExecutor executor) {
    return executors.keySet().stream().filter(id -> executors.get(id).equals(executor)).findFirst();
  }

  void complete(ContainerId container, int status) {
    if (held.remove(container)) {
      threatened.remove(container);
      completions.add(ContainerStatus.newInstance(container, ContainerState.COMPLETE, "", status));
      SimulatedExecutor executor = executors.remove(container);
      if (executor != null && executor.isAlive()) {
        cluster.stop(executor, ResourceManager.Exit.PREEMPTED);
      }
    }
  }

  void threaten(ContainerId container) {
    threatened.add(container);
  }

  void report(Machine machine, NodeState state) {
    nodeChanges.add(
        NodeReport.newInstance(nodeOf(machine), state, "", machine.rack, null, null, 0, "", 0));
  }

  /** The restarted ResourceManager hears the requests again, and repeats every completion. */
  void restart() {
    heard = List.copyOf(asked);
    completionsReported = 0;
  }

  private static NodeId nodeOf(Machine machine) {
    return NodeId.newInstance(machine.host, 1);
  }
}
