package io.spindle.scheduler.task;

import static java.util.Objects.requireNonNull;

import io.spindle.scheduler.data.ExecutorHandle;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The task slots of every executor. */
final class Slots {
  private final Map<String, ExecutorSlots> byId = new LinkedHashMap<>();
  private final Map<String, Integer> executorsByHost = new HashMap<>();

  /** Executors with a slot free, the one that has waited longest first. */
  private final Set<ExecutorSlots> free = new LinkedHashSet<>();

  private long version;

  void add(ExecutorHandle executor) {
    ExecutorSlots slots = new ExecutorSlots(executor);
    byId.put(executor.info().id(), slots);
    free.add(slots);
    version += executorsByHost.merge(executor.info().host(), 1, Integer::sum) == 1 ? 1 : 0;
  }

  ExecutorSlots remove(String executorId) {
    ExecutorSlots slots = requireNonNull(byId.remove(executorId));
    free.remove(slots);
    executorsByHost.computeIfPresent(
        slots.info().host(), (host, count) -> count == 1 ? null : count - 1);
    version++;
    return slots;
  }

  /** Changes whenever a place that tasks may prefer comes or goes. */
  long version() {
    return version;
  }

  boolean hasExecutor(String executorId) {
    return byId.containsKey(executorId);
  }

  boolean hasHost(String host) {
    return executorsByHost.containsKey(host);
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
    if (slots.hasFreeSlot() && hasExecutor(slots.info().id())) {
      free.add(slots);
    }
  }
}
