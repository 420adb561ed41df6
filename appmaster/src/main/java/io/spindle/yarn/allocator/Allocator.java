package io.spindle.yarn.allocator;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.Resource;
import org.jspecify.annotations.Nullable;

/**
 * Keeps as many executors as the driver wants. One thread calls it, and between calls sleeps for
 * {@link #untilHeartbeat}.
 *
 * <p>YARN may grant containers after their requests were withdrawn, and report an end twice or for
 * a container that was never used. Requests for each spec have an id of their own, so a stale grant
 * is known by its id.
 */
public final class Allocator {
  private static final long FASTEST_HEARTBEAT_MILLIS = 25;
  private static final long WAIT_FOR_EXIT_MILLIS = 5_000;
  private static final long STARVED_AFTER_MILLIS = 15_000;

  private record Running(String executorId, ContainerId container) {}

  private final Containers yarn;
  private final Consumer<FromAllocator> driver;
  private final LongSupplier clockMillis;
  private final Resource largestContainer;
  private final long idleHeartbeatMillis;
  private final String idPrefix;

  private final Map<ContainerId, Running> executors = new LinkedHashMap<>();
  private final Map<Running, Long> disconnectedAt = new LinkedHashMap<>();
  private final Set<NodeId> usedNodes = new HashSet<>();
  private final Deque<Long> failureTimes = new ArrayDeque<>();

  private ToAllocator.@Nullable Want want;
  private long requestId;
  private int pending;
  private int launched;

  private boolean hasNews;
  private boolean starvationReported;
  private long lastHeartbeat;
  private long lastChange;

  /**
   * @param attempt of the application, which keeps executor ids apart from an earlier attempt's
   */
  public Allocator(
      Containers yarn,
      Consumer<FromAllocator> driver,
      LongSupplier clockMillis,
      Resource largestContainer,
      Duration idleHeartbeat,
      int attempt) {
    this.yarn = yarn;
    this.driver = driver;
    this.clockMillis = clockMillis;
    this.largestContainer = largestContainer;
    this.idleHeartbeatMillis = idleHeartbeat.toMillis();
    this.idPrefix = attempt == 1 ? "" : attempt + "-";
    this.lastHeartbeat = clockMillis.getAsLong();
    this.lastChange = lastHeartbeat;
  }

  public void onMessage(ToAllocator message) {
    if (message instanceof ToAllocator.Want wanted) {
      onWant(wanted);
    } else if (message instanceof ToAllocator.ReleaseAll) {
      releaseAll("the driver no longer wants it");
      failureTimes.clear();
    } else if (message instanceof ToAllocator.Disconnected lost) {
      executors.values().stream()
          .filter(executor -> executor.executorId().equals(lost.executorId()))
          .forEach(executor -> disconnectedAt.putIfAbsent(executor, clockMillis.getAsLong()));
      changed();
    } else {
      throw new AssertionError("Unhandled message: " + message);
    }
    adjustRequests();
  }

  private void onWant(ToAllocator.Want wanted) {
    if (want != null && !want.spec().equals(wanted.spec())) {
      releaseAll("the program changed the settings of its executors");
      failureTimes.clear();
    }
    // YARN would fail every later heartbeat over such a request.
    Optional<String> objection =
        wanted.spec().jvm().size().objection(largestContainer, "spark.executor");
    if (objection.isPresent()) {
      driver.accept(new FromAllocator.GaveUp(objection.get()));
    } else {
      want = wanted;
    }
  }

  /** Takes the ResourceManager's answer to a heartbeat. */
  public void onHeartbeat(
      List<Container> granted, List<ContainerStatus> ended, List<NodeReport> changedNodes) {
    lastHeartbeat = clockMillis.getAsLong();
    hasNews = false;
    granted.forEach(this::onGranted);
    for (NodeReport node : changedNodes) {
      if (node.getNodeState().isUnusable() && usedNodes.remove(node.getNodeId())) {
        driver.accept(
            new FromAllocator.NodeLost(
                node.getNodeId().toString(), "YARN reports it as " + node.getNodeState()));
      }
    }
    for (ContainerStatus status : ended) {
      if (want != null) {
        onEnded(status.getContainerId(), ContainerExit.of(status, want.spec().jvm().size()));
      }
    }
    for (Map.Entry<Running, Long> silent :
        List.copyOf(new LinkedHashMap<>(disconnectedAt).entrySet())) {
      if (lastHeartbeat - silent.getValue() >= WAIT_FOR_EXIT_MILLIS) {
        abandon(silent.getKey().container(), "it stopped answering");
      }
    }
    adjustRequests();
    reportStarvation();
  }

  public void onLaunchFailed(ContainerId container, String cause) {
    abandon(container, "its container could not be started: " + cause);
    adjustRequests();
  }

  /** Heartbeats are quick while something is awaited, and slow down as the wait grows long. */
  public Duration untilHeartbeat() {
    if (hasNews) {
      return Duration.ZERO;
    }
    long now = clockMillis.getAsLong();
    long pause = idleHeartbeatMillis;
    if (pending > 0 || !disconnectedAt.isEmpty()) {
      pause = Math.min(pause, Math.max(FASTEST_HEARTBEAT_MILLIS, (now - lastChange) / 10));
    }
    return Duration.ofMillis(Math.max(0, lastHeartbeat + pause - now));
  }

  private void onGranted(Container container) {
    if (executors.containsKey(container.getId())) {
      return;
    }
    changed();
    if (want == null || pending == 0 || container.getAllocationRequestId() != requestId) {
      yarn.release(container.getId());
      return;
    }
    yarn.withdraw(requestId);
    pending--;
    launched++;
    starvationReported = false;
    Running executor = new Running(idPrefix + launched, container.getId());
    executors.put(container.getId(), executor);
    usedNodes.add(container.getNodeId());
    yarn.launch(container, executor.executorId(), want.spec());
  }

  private void abandon(ContainerId container, String reason) {
    if (executors.containsKey(container)) {
      yarn.release(container);
      onEnded(container, new ContainerExit(reason, true));
    }
  }

  private void onEnded(ContainerId container, ContainerExit exit) {
    Running executor = executors.remove(container);
    if (executor == null) {
      return;
    }
    disconnectedAt.remove(executor);
    changed();
    driver.accept(
        new FromAllocator.ExecutorEnded(
            executor.executorId(), exit.reason(), exit.causedByApplication()));
    if (exit.causedByApplication()) {
      countFailure(requireNonNull(want), exit.reason());
    }
  }

  private void countFailure(ToAllocator.Want limits, String reason) {
    long now = clockMillis.getAsLong();
    failureTimes.removeIf(time -> now - time > limits.failureWindowMillis());
    failureTimes.add(now);
    if (failureTimes.size() >= limits.maxFailures()) {
      driver.accept(
          new FromAllocator.GaveUp(
              "%d executors have failed, the limit that %s sets. The last one failed because %s"
                  .formatted(failureTimes.size(), AllocatorSettings.MAX_FAILURES.key(), reason)));
      releaseAll("too many executors have failed");
    }
  }

  private void releaseAll(String reason) {
    for (; pending > 0; pending--) {
      yarn.withdraw(requestId);
    }
    for (Running executor : executors.values()) {
      yarn.release(executor.container());
      driver.accept(new FromAllocator.ExecutorEnded(executor.executorId(), reason, false));
    }
    executors.clear();
    disconnectedAt.clear();
    want = null;
    requestId++;
    changed();
  }

  private void adjustRequests() {
    if (want == null) {
      return;
    }
    int missing = Math.max(0, want.count() - executors.size());
    if (pending != missing) {
      changed();
    }
    for (; pending < missing; pending++) {
      yarn.request(requestId, want.spec());
    }
    for (; pending > missing; pending--) {
      yarn.withdraw(requestId);
    }
  }

  private void reportStarvation() {
    boolean starved =
        pending > 0 && executors.isEmpty() && lastHeartbeat - lastChange >= STARVED_AFTER_MILLIS;
    if (want != null && starved && !starvationReported) {
      starvationReported = true;
      driver.accept(
          new FromAllocator.Starved(
              "YARN has granted none of the %d containers of %s asked for. The queue may be full, or no node has that much free."
                  .formatted(pending, want.spec().jvm().size())));
    }
  }

  private void changed() {
    hasNews = true;
    lastChange = clockMillis.getAsLong();
  }
}
