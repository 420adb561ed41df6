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
  private final Map<String, List<ToExecutor.DeleteFiles>> deferred = new HashMap<>();

  public ExecutorHandle add(ExecutorInfo info, Consumer<ToExecutor> link) {
    ExecutorHandle executor = new ExecutorHandle(info, link);
    String node = info.blocks().node();
    byId.put(info.id(), executor);
    byNode.computeIfAbsent(node, unused -> new ArrayList<>()).add(executor);
    deferred.getOrDefault(node, List.of()).forEach(executor::send);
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

  /** Tells every executor on the node, since each may hold the files open. */
  void deleteFiles(BlockLocation location, List<String> names) {
    ToExecutor.DeleteFiles deletion = new ToExecutor.DeleteFiles(location.directory(), names);
    List<ExecutorHandle> neighbours = onNode(location.node());
    neighbours.forEach(executor -> executor.send(deletion));
    if (neighbours.isEmpty()) {
      deferred.computeIfAbsent(location.node(), unused -> new ArrayList<>()).add(deletion);
    }
  }
}
