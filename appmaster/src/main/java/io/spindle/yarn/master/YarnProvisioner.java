package io.spindle.yarn.master;

import io.spindle.backend.ExecutorShape;
import io.spindle.cluster.ExecutorEndpoint;
import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Settings;
import io.spindle.memory.MemoryLayout;
import io.spindle.scheduler.AllocationSettings;
import io.spindle.scheduler.task.Provisioner;
import io.spindle.yarn.allocator.ToAllocator;
import io.spindle.yarn.launch.ResourceSettings;
import io.spindle.yarn.launch.Topology;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The driver's side of its talk with the allocator, in either mode. No call waits. */
public final class YarnProvisioner implements Provisioner {
  /** What queries are planned for under dynamic allocation, if it starts with fewer. */
  private static final int ASSUMED_EXECUTORS = 8;

  private final ToAllocator.Want want;
  private final boolean dynamic;
  private final int slotsPerExecutor;
  private final Map<String, String> rackByHost;
  private final ExecutorEndpoint endpoint;
  private final Consumer<ToAllocator> allocator;
  private volatile @Nullable Demand demand;

  public YarnProvisioner(
      Settings settings,
      Topology topology,
      ExecutorEndpoint endpoint,
      Consumer<ToAllocator> allocator) {
    this.want = ToAllocator.Want.of(settings, endpoint.host(), endpoint.port());
    this.dynamic = settings.get(AllocationSettings.ENABLED);
    this.rackByHost = topology.hasSeveralRacks() ? topology.rackByHost() : Map.of();
    this.slotsPerExecutor =
        ApplicationSettings.taskSlots(want.spec().jvm().size().cores(), settings);
    this.endpoint = endpoint;
    this.allocator = allocator;
  }

  /** Tells an allocator that knows nothing yet all that is wanted. */
  public void announce() {
    allocator.accept(want);
    Demand latest = demand;
    if (latest != null) {
      allocator.accept(new ToAllocator.Resize(latest));
    }
  }

  /** It never falls, so that losing an executor does not change how a job is partitioned. */
  public int expectedSlots() {
    int executors = dynamic ? Math.max(want.count(), endpoint.mostConnected()) : want.count();
    return Math.max(2, executors * want.spec().jvm().size().cores());
  }

  public ExecutorShape executorShape(Settings settings) {
    long heap = settings.get(ResourceSettings.EXECUTOR_MEMORY).count();
    int cores = settings.get(ResourceSettings.EXECUTOR_CORES);
    int executors =
        dynamic
            ? Math.max(
                want.count(), Math.min(ASSUMED_EXECUTORS, settings.get(AllocationSettings.MAX)))
            : want.count();
    // The collector keeps a survivor space out of the usable heap.
    return new ExecutorShape(
        MemoryLayout.of(heap - heap / 10, settings).maxExecution(),
        cores,
        Math.max(2, executors * cores));
  }

  @Override
  public int initialExecutors() {
    return want.count();
  }

  @Override
  public int slotsPerExecutor() {
    return slotsPerExecutor;
  }

  @Override
  public void want(Demand demand) {
    this.demand = demand;
    allocator.accept(new ToAllocator.Resize(demand));
  }

  @Override
  public void release(String executorId) {
    allocator.accept(new ToAllocator.Release(executorId));
  }

  @Override
  public Optional<String> rackOf(String host) {
    return Optional.ofNullable(rackByHost.get(host));
  }
}
