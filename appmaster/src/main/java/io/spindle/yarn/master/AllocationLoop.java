package io.spindle.yarn.master;

import static java.util.Objects.requireNonNull;

import io.spindle.container.ContainerEnvironment;
import io.spindle.yarn.allocator.Allocator;
import io.spindle.yarn.allocator.Containers;
import io.spindle.yarn.allocator.ExecutorSpec;
import io.spindle.yarn.allocator.FromAllocator;
import io.spindle.yarn.allocator.ToAllocator;
import io.spindle.yarn.program.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.AMRMClient;
import org.apache.hadoop.yarn.client.api.AMRMClient.ContainerRequest;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.jspecify.annotations.Nullable;

/**
 * The thread that registers with the ResourceManager, runs the {@link Allocator} and unregisters.
 */
final class AllocationLoop {
  private static final Priority PRIORITY = Priority.newInstance(1);

  /** What the loop needs that is slow to make, and so is made on its thread. */
  record Parts(
      Configuration conf, ExecutorLauncher launcher, Duration idleHeartbeat, int attempt) {}

  private final BlockingQueue<Consumer<Allocator>> mailbox = new LinkedBlockingQueue<>();
  private final CompletableFuture<Void> unregistered = new CompletableFuture<>();
  private @Nullable Outcome outcome;

  /** Messages may be sent before this. {@code onFailure} means that the attempt is over. */
  void start(Callable<Parts> parts, Consumer<FromAllocator> driver, Consumer<Throwable> onFailure) {
    Thread thread =
        new Thread(
            () -> {
              try {
                run(parts.call(), driver);
                unregistered.complete(null);
              } catch (Throwable e) {
                onFailure.accept(e);
              }
            },
            "spindle-allocator");
    thread.setDaemon(true);
    thread.start();
  }

  void send(ToAllocator message) {
    mailbox.add(allocator -> allocator.onMessage(message));
  }

  /** Ends the application for good, and returns once YARN has recorded that. */
  void unregister(Outcome last) {
    mailbox.add(allocator -> outcome = last);
    unregistered.join();
  }

  private void run(Parts parts, Consumer<FromAllocator> driver)
      throws IOException, YarnException, InterruptedException {
    AMRMClient<ContainerRequest> yarn = AMRMClient.createAMRMClient();
    yarn.init(parts.conf());
    yarn.start();
    Resource largest =
        yarn.registerApplicationMaster(ContainerEnvironment.host(), -1, "")
            .getMaximumResourceCapability();
    Allocator allocator =
        new Allocator(
            new YarnContainers(yarn, parts.launcher()),
            driver,
            () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()),
            largest,
            parts.idleHeartbeat(),
            parts.attempt());
    while (outcome == null) {
      Consumer<Allocator> event =
          mailbox.poll(allocator.untilHeartbeat().toMillis(), TimeUnit.MILLISECONDS);
      if (event != null) {
        event.accept(allocator);
      } else {
        AllocateResponse answer = yarn.allocate(0.1f);
        allocator.onHeartbeat(
            answer.getAllocatedContainers(),
            answer.getCompletedContainersStatuses(),
            answer.getUpdatedNodes());
      }
    }
    yarn.unregisterApplicationMaster(
        outcome.succeeded() ? FinalApplicationStatus.SUCCEEDED : FinalApplicationStatus.FAILED,
        outcome.explanation(),
        null);
  }

  private final class YarnContainers implements Containers {
    private final AMRMClient<ContainerRequest> yarn;
    private final ExecutorLauncher launcher;
    private final Map<Long, Deque<ContainerRequest>> open = new HashMap<>();

    YarnContainers(AMRMClient<ContainerRequest> yarn, ExecutorLauncher launcher) {
      this.yarn = yarn;
      this.launcher = launcher;
    }

    @Override
    public void request(long requestId, ExecutorSpec spec) {
      ContainerRequest request =
          new ContainerRequest(
              spec.jvm().size().toResource(),
              null,
              null,
              PRIORITY,
              requestId,
              true,
              spec.nodeLabel());
      open.computeIfAbsent(requestId, id -> new ArrayDeque<>()).add(request);
      yarn.addContainerRequest(request);
    }

    @Override
    public void withdraw(long requestId) {
      yarn.removeContainerRequest(requireNonNull(open.get(requestId)).remove());
    }

    @Override
    public void launch(Container container, String executorId, ExecutorSpec spec) {
      launcher.launch(
          container,
          executorId,
          spec,
          cause ->
              mailbox.add(
                  allocator -> allocator.onLaunchFailed(container.getId(), cause.toString())));
    }

    @Override
    public void release(ContainerId container) {
      yarn.releaseAssignedContainer(container);
    }
  }
}
