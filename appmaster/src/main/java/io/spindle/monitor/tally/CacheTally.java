package io.spindle.monitor.tally;

import io.spindle.event.EngineEvent;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One persisted node. */
final class CacheTally implements Tally {
  private final EngineEvent.Step node;
  private final Map<Integer, Map<ExecutorTally, EngineEvent.BlockStored>> copies = new HashMap<>();
  private final Holdings all = new Holdings();
  private int held;
  private int refusals;
  private boolean released;
  String name;

  CacheTally(EngineEvent.Step node, String name) {
    this.node = node;
    this.name = name;
  }

  /**
   * @param block null if the executor no longer has the partition
   */
  void set(int partition, ExecutorTally holder, EngineEvent.@Nullable BlockStored block) {
    if (released) {
      return;
    }
    Map<ExecutorTally, EngineEvent.BlockStored> holders =
        copies.computeIfAbsent(partition, unused -> new HashMap<>(2));
    held -= holders.isEmpty() ? 0 : 1;
    EngineEvent.BlockStored before =
        block == null ? holders.remove(holder) : holders.put(holder, block);
    held += holders.isEmpty() ? 0 : 1;
    for (Holdings sum : List.of(all, holder.cached)) {
      if (before != null) {
        sum.add(before, -1);
      }
      if (block != null) {
        sum.add(block, 1);
      }
    }
  }

  void refused() {
    refusals++;
  }

  void lost(ExecutorTally holder) {
    List.copyOf(copies.keySet()).forEach(partition -> set(partition, holder, null));
  }

  /** Its own figures stay, to show what it took. */
  void release() {
    copies
        .values()
        .forEach(holders -> holders.forEach((holder, block) -> holder.cached.add(block, -1)));
    copies.clear();
    released = true;
  }

  @Override
  public void publish(Views views) {
    views.put(
        new View.Cached(
            node.nodeId(),
            name,
            node.storageLevel(),
            node.partitions(),
            held,
            all.heapBytes,
            all.diskBytes,
            refusals,
            released));
  }
}
