package io.spindle.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.yarn.allocator.Allocator;
import io.spindle.yarn.allocator.AllocatorSettings;
import io.spindle.yarn.allocator.ExecutorSpec;
import io.spindle.yarn.allocator.FromAllocator;
import io.spindle.yarn.allocator.ToAllocator;
import io.spindle.yarn.launch.Topology;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.Resource;

/**
 * Puts the real {@link Allocator} between the scheduler and {@link SimulatedYarn}, as client mode
 * does.
 */
final class YarnManager implements ResourceManager {
  private static final long WAIT_FOR_REASON_MILLIS = 5000;

  /** How many containers the queue has room for. */
  int capacity;

  private final SimulatedCluster cluster;
  private final ToAllocator.Want want;
  private final Set<String> draining = new HashSet<>();
  private Attempt attempt;
  private int attempts;
  private Demand demand;

  /** What the allocator may hold against the application. */
  private int troubles;

  /** One ApplicationMaster. Its thread takes no message while the ResourceManager is away. */
  private final class Attempt {
    final SimulatedYarn yarn = new SimulatedYarn(cluster, YarnManager.this, ++attempts);
    final Deque<Consumer<Allocator>> mailbox = new ArrayDeque<>();
    final Link<FromAllocator> toDriver = new Link<>(cluster, news -> true, YarnManager.this::hear);
    final Link<ToAllocator> fromDriver =
        new Link<>(
            cluster, message -> true, message -> mailbox.add(each -> each.onMessage(message)));
    final Allocator allocator =
        new Allocator(
            yarn,
            toDriver,
            cluster.time::wallMillis,
            Resource.newInstance(3072, 8),
            new Topology(
                cluster.machines.stream()
                    .collect(Collectors.toMap(machine -> machine.host, machine -> machine.rack))),
            Duration.ofSeconds(1),
            attempts);
    long blockedUntil;

    void run() {
      if (cluster.time.wallMillis() >= blockedUntil) {
        while (!mailbox.isEmpty()) {
          mailbox.remove().accept(allocator);
        }
        if (allocator.untilHeartbeat().isZero()) {
          yarn.heartbeat(allocator);
        }
      }
    }
  }

  YarnManager(SimulatedCluster cluster) {
    this.cluster = cluster;
    this.capacity = cluster.shape.unreliable ? cluster.random.nextInt(1, 12) : Integer.MAX_VALUE;
    ExecutorSpec spec =
        ExecutorSpec.of(
            cluster.settings.with("spark.executor.cores", String.valueOf(slotsPerExecutor())),
            "driver",
            1);
    int maxFailures = cluster.settings.get(AllocatorSettings.MAX_FAILURES).orElse(0);
    this.want = new ToAllocator.Want(spec, initialExecutors(), maxFailures, Long.MAX_VALUE);
    startAttempt();
    cluster.time.every(25, () -> Optional.ofNullable(attempt).ifPresent(Attempt::run));
  }

  private void startAttempt() {
    attempt = new Attempt();
    send(want);
    Optional.ofNullable(demand).ifPresent(this::want);
  }

  private void send(ToAllocator message) {
    if (attempt != null) {
      attempt.fromDriver.accept(message);
    }
  }

  private void hear(FromAllocator news) {
    if (news instanceof FromAllocator.ExecutorEnded ended) {
      dismiss(ended.executorId(), ended.reason(), ended.causedByApplication());
    } else if (news instanceof FromAllocator.ExecutorDraining warning) {
      draining.add(warning.executorId());
      cluster.driver.executorDraining(warning.executorId());
    } else if (news instanceof FromAllocator.NodeLost lost) {
      cluster.driver.nodeLost(NodeId.fromString(lost.node()).getHost(), lost.reason());
    } else if (news instanceof FromAllocator.GaveUp gaveUp) {
      assertThat(troubles)
          .as("the faults justify: %s", gaveUp.reason())
          .isGreaterThanOrEqualTo(Math.max(3, want.maxFailures()));
      cluster.driver.failed(gaveUp.reason());
    }
  }

  private void dismiss(String executorId, String reason, boolean causedByApplication) {
    Optional.ofNullable(cluster.executor(executorId)).ifPresent(SimulatedExecutor::stop);
    cluster.driver.executorLost(executorId, reason, causedByApplication);
  }

  void connected(SimulatedExecutor executor) {
    cluster.driver.executorAdded(executor);
    if (draining.contains(executor.info.id())) {
      cluster.driver.executorDraining(executor.info.id());
    }
  }

  private void disconnected(SimulatedExecutor executor) {
    send(new ToAllocator.Disconnected(executor.info.id()));
    cluster.time.after(
        WAIT_FOR_REASON_MILLIS, () -> dismiss(executor.info.id(), "its connection ended", false));
  }

  void launchFailed(SimulatedYarn yarn, ContainerId container) {
    troubles++;
    if (attempt != null && attempt.yarn.equals(yarn)) {
      attempt.mailbox.add(allocator -> allocator.onLaunchFailed(container, "no answer"));
    }
  }

  @Override
  public int initialExecutors() {
    return cluster.shape.executors;
  }

  @Override
  public int slotsPerExecutor() {
    return cluster.shape.cores;
  }

  @Override
  public void want(Demand latest) {
    demand = latest;
    send(new ToAllocator.Resize(latest));
  }

  @Override
  public void release(String executorId) {
    send(new ToAllocator.Release(executorId));
  }

  @Override
  public Optional<String> rackOf(String host) {
    return Optional.of(cluster.machine(host).rack);
  }

  @Override
  public void exited(SimulatedExecutor executor, Exit exit) {
    troubles += exit == Exit.PREEMPTED ? 0 : 1;
    disconnected(executor);
    int status =
        switch (exit) {
          case OUT_OF_MEMORY -> ContainerExitStatus.KILLED_EXCEEDED_PMEM;
          case PREEMPTED -> ContainerExitStatus.PREEMPTED;
          case CRASHED, HUNG -> 1;
        };
    if (exit != Exit.HUNG) {
      inDueCourse(
          yarn ->
              yarn.containerOf(executor).ifPresent(container -> yarn.complete(container, status)));
    }
  }

  @Override
  public void warn(SimulatedExecutor executor) {
    inDueCourse(yarn -> yarn.containerOf(executor).ifPresent(yarn::threaten));
  }

  @Override
  public void lost(Machine machine, List<SimulatedExecutor> executors) {
    executors.forEach(this::disconnected);
    inDueCourse(
        yarn -> {
          yarn.report(machine, NodeState.LOST);
          yarn.report(cluster.machines.get(cluster.machines.size() - 1), NodeState.RUNNING);
          executors.forEach(
              executor ->
                  yarn.containerOf(executor)
                      .ifPresent(
                          container -> yarn.complete(container, ContainerExitStatus.ABORTED)));
        });
  }

  private void inDueCourse(Consumer<SimulatedYarn> change) {
    Optional.ofNullable(attempt)
        .ifPresent(
            current ->
                cluster.time.after(cluster.shape.noticeMillis, () -> change.accept(current.yarn)));
  }

  @Override
  public void disrupt() {
    if (attempt != null && cluster.random.nextBoolean()) {
      restartResourceManager(cluster.random.nextInt(8000));
    } else if (attempt != null) {
      loseApplicationMaster();
    }
  }

  void restartResourceManager(long millis) {
    attempt.blockedUntil = cluster.time.wallMillis() + millis;
    attempt.yarn.restart();
  }

  /** Its containers go with it, and only their broken connections say so. */
  void loseApplicationMaster() {
    Attempt lost = attempt;
    attempt = null;
    lost.toDriver.cut();
    List.copyOf(lost.yarn.held).forEach(container -> lost.yarn.complete(container, 0));
    cluster.everyExecutor().stream()
        .filter(executor -> cluster.driver.knows(executor.info.id()))
        .forEach(this::disconnected);
    cluster.time.after(1000, this::startAttempt);
  }

  @Override
  public void checkSettled() {
    cluster.runUntil(() -> attempt != null && isSettled(attempt.yarn));
  }

  private boolean isSettled(SimulatedYarn yarn) {
    List<String> known =
        cluster.everyExecutor().stream()
            .map(executor -> executor.info.id())
            .filter(cluster.driver::knows)
            .toList();
    long staying = known.stream().filter(id -> !draining.contains(id)).count();
    long missing =
        cluster.driver.fatal != null
            ? yarn.asked.size()
            : Math.max(0, demand.executors() - staying);
    return yarn.held.size() == known.size() && yarn.asked.size() == missing;
  }
}
