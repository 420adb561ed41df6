package io.spindle.scheduler.task;

import static java.util.Objects.requireNonNull;

import io.spindle.protocol.ExecutorInfo;
import io.spindle.scheduler.data.ExecutorHandle;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The task slots of every executor, and the hosts and racks that they are in. */
final class Slots {
  private final Provisioner topology;
  private final Map<String, ExecutorSlots> byId = new LinkedHashMap<>();
  private final Map<String, Integer> executorsByHost = new HashMap<>();
  private final Map<String, Integer> executorsByNode = new HashMap<>();
  private final Map<String, Integer> executorsByRack = new HashMap<>();
  private final Map<String, Optional<String>> racks = new HashMap<>();

  /** Executors with a slot free, the one that has waited longest first. */
  private final Set<ExecutorSlots> free = new LinkedHashSet<>();

  private long version;

  Slots(Provisioner topology) {
    this.topology = topology;
  }

  void add(ExecutorHandle executor, long now) {
    ExecutorSlots slots = new ExecutorSlots(executor, now);
    byId.put(executor.info().id(), slots);
    free.add(slots);
    version += hasHost(executor.info().host()) ? 0 : 1;
    count(executor.info(), 1);
  }

  ExecutorSlots remove(String executorId) {
    ExecutorSlots slots = requireNonNull(byId.remove(executorId));
    free.remove(slots);
    count(slots.info(), -1);
    version++;
    return slots;
  }

  private void count(ExecutorInfo executor, int change) {
    BiFunction<Integer, Integer, @Nullable Integer> sum =
        (count, more) -> count + more == 0 ? null : count + more;
    executorsByHost.merge(executor.host(), change, sum);
    executorsByNode.merge(executor.blocks().node(), change, sum);
    rackOf(executor.host()).ifPresent(rack -> executorsByRack.merge(rack, change, sum));
  }

  /** Changes whenever a place that tasks may prefer comes or goes. */
  long version() {
    return version;
  }

  @Nullable ExecutorSlots get(String executorId) {
    return byId.get(executorId);
  }

  boolean hasExecutor(String executorId) {
    return byId.containsKey(executorId);
  }

  boolean hasHost(String host) {
    return executorsByHost.containsKey(host);
  }

  boolean hasRack(String rack) {
    return executorsByRack.containsKey(rack);
  }

  Optional<String> rackOf(String host) {
    return racks.computeIfAbsent(host, topology::rackOf);
  }

  int nodeCount() {
    return executorsByNode.size();
  }

  Collection<ExecutorSlots> all() {
    return byId.values();
  }

  Collection<ExecutorSlots> withFreeSlot() {
    return free;
  }

  /** Call after an executor's tasks have changed. */
  void update(ExecutorSlots slots) {
    free.remove(slots);
    if (slots.hasFreeSlot() && !slots.draining && hasExecutor(slots.info().id())) {
      free.add(slots);
    }
  }
}
