package io.spindle.scheduler.data;

import static java.util.Objects.requireNonNull;

import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockLocation;
import io.spindle.protocol.Chore;
import io.spindle.protocol.ExecutorInfo;
import io.spindle.protocol.ToExecutor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The living executors, in the order they came. */
public final class ExecutorPool {
  private final Map<String, ExecutorHandle> byId = new LinkedHashMap<>();
  private final Map<String, List<ExecutorHandle>> byNode = new HashMap<>();

  /** Deletions for nodes that have no executor just now. */
  private final Map<String, List<Chore.DeleteFiles>> deferred = new HashMap<>();

  public ExecutorHandle add(ExecutorInfo info, Consumer<ToExecutor> link) {
    ExecutorHandle executor = new ExecutorHandle(info, link);
    String node = info.blocks().node();
    byId.put(info.id(), executor);
    byNode.computeIfAbsent(node, unused -> new ArrayList<>()).add(executor);
    deferred.getOrDefault(node, List.of()).forEach(deletion -> delete(node, deletion));
    deferred.remove(node);
    return executor;
  }

  public @Nullable ExecutorHandle remove(String executorId) {
    ExecutorHandle executor = byId.remove(executorId);
    if (executor != null) {
      requireNonNull(byNode.get(executor.info().blocks().node())).remove(executor);
    }
    return executor;
  }

  public @Nullable ExecutorHandle get(String executorId) {
    return byId.get(executorId);
  }

  public List<ExecutorHandle> onNode(String node) {
    return List.copyOf(byNode.getOrDefault(node, List.of()));
  }

  Collection<ExecutorHandle> all() {
    return byId.values();
  }

  /** Orders a chore from each of {@code workers}, and calls {@code done} when all have ended. */
  static void orderAll(Collection<ExecutorHandle> workers, Chore chore, Runnable done) {
    AtomicInteger left = new AtomicInteger(workers.size() + 1);
    Consumer<@Nullable BlockFile> countDown =
        unused -> {
          if (left.decrementAndGet() == 0) {
            done.run();
          }
        };
    workers.forEach(worker -> worker.order(chore, countDown));
    countDown.accept(null);
  }

  void deleteFiles(BlockLocation location, List<String> names) {
    delete(location.node(), new Chore.DeleteFiles(location.directory(), names));
  }

  /**
   * Tells every executor on the node, since each may hold the files open, until one has done it.
   */
  private void delete(String node, Chore.DeleteFiles deletion) {
    List<ExecutorHandle> neighbours = onNode(node);
    if (neighbours.isEmpty()) {
      deferred.computeIfAbsent(node, unused -> new ArrayList<>()).add(deletion);
    }
    AtomicInteger notLost = new AtomicInteger(neighbours.size());
    for (ExecutorHandle executor : neighbours) {
      executor.order(
          deletion,
          unused -> {
            if (get(executor.info().id()) == null && notLost.decrementAndGet() == 0) {
              delete(node, deletion);
            }
          });
    }
  }
}
