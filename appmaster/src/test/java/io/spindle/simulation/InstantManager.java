package io.spindle.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Grants what is asked for after a fixed delay, on the machines with the fewest executors. */
final class InstantManager implements ResourceManager {
  static final long START_MILLIS = 200;

  final List<Demand> demands = new ArrayList<>();
  private final SimulatedCluster cluster;
  private final Set<SimulatedExecutor> held = new LinkedHashSet<>();
  private int nextId;

  InstantManager(SimulatedCluster cluster) {
    this.cluster = cluster;
    demands.add(new Demand(initialExecutors(), Map.of(), Set.of()));
    cluster.time.every(START_MILLIS, this::grant);
  }

  Demand demand() {
    return demands.get(demands.size() - 1);
  }

  private void grant() {
    while (held.size() < demand().executors()) {
      Machine machine =
          cluster.machines.stream()
              .filter(each -> each.alive)
              .min(
                  Comparator.comparingLong(
                      each ->
                          held.stream().filter(executor -> executor.machine.equals(each)).count()))
              .orElseThrow();
      SimulatedExecutor executor = cluster.launch(String.valueOf(nextId++), machine);
      held.add(executor);
      cluster.driver.executorAdded(executor);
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
  public void want(Demand demand) {
    demands.add(demand);
  }

  @Override
  public void release(String executorId) {
    SimulatedExecutor executor = cluster.executor(executorId);
    executor.stop();
    held.remove(executor);
  }

  @Override
  public Optional<String> rackOf(String host) {
    return Optional.of(cluster.machine(host).rack);
  }

  @Override
  public void exited(SimulatedExecutor executor, Exit exit) {
    report(
        () -> {
          held.remove(executor);
          cluster.driver.executorLost(executor.info.id(), exit.name(), exit.isCharged());
        });
  }

  @Override
  public void warn(SimulatedExecutor executor) {
    held.remove(executor);
    report(() -> cluster.driver.executorDraining(executor.info.id()));
  }

  @Override
  public void lost(Machine machine, List<SimulatedExecutor> executors) {
    report(
        () -> {
          held.removeIf(executor -> executor.machine.equals(machine));
          cluster.driver.nodeLost(machine.host, "its node was lost");
        });
  }

  private void report(Runnable news) {
    cluster.time.after(cluster.shape.noticeMillis + cluster.latency(), news);
    if (cluster.mishap(0.3)) {
      cluster.time.after(cluster.shape.noticeMillis + cluster.random.nextInt(5000), news);
    }
  }
}
