package io.spindle.application;

import io.spindle.backend.Backend;
import io.spindle.event.EngineEvent;
import io.spindle.heap.Unreachable;
import io.spindle.lineage.Lineage;
import io.spindle.lineage.Node;
import io.spindle.status.ListenerBus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** Names and persistence of nodes. It keeps no node alive. */
public final class NodeCatalog {
  private final Backend backend;
  private final ListenerBus listeners;
  private final Map<Node<?>, String> names = new WeakHashMap<>();
  private final Set<Node<?>> persisted = Collections.newSetFromMap(new WeakHashMap<>());

  NodeCatalog(Backend backend, ListenerBus listeners) {
    this.backend = backend;
    this.listeners = listeners;
  }

  /** Gives a call site to a new node, and to the nodes that were made on the way to it. */
  public static void stamp(Node<?> node, String callSite) {
    if (node.callSite().isEmpty()) {
      for (Node<?> made : Lineage.parentsFirst(node, edge -> edge.parent().callSite().isEmpty())) {
        made.callSite(callSite);
      }
    }
  }

  public synchronized @Nullable String name(Node<?> node) {
    return names.get(node);
  }

  public synchronized void name(Node<?> node, @Nullable String name) {
    if (name == null) {
      names.remove(node);
    } else {
      names.put(node, name);
      backend.report(new EngineEvent.NodeNamed(node.id(), name));
    }
  }

  /**
   * Refuses to change a level that is already set, unless {@code replace}. The cached partitions
   * are dropped when the program lets go of the node.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // Nobody is left to wait for the drop.
  public synchronized void persist(Node<?> node, StorageLevel level, boolean replace) {
    StorageLevel current = node.storageLevel();
    if (current != null && !current.equals(level) && !replace) {
      throw new UnsupportedOperationException(
          "Cannot change storage level of RDD "
              + node.id()
              + " from "
              + current.description()
              + " to "
              + level.description()
              + ". Unpersist it first.");
    }
    if (level.isValid()) {
      node.storageLevel(level);
      int id = node.id();
      if (persisted.add(node)) {
        Unreachable.whenCollected(node, backend, running -> running.unpersist(id));
      }
    }
  }

  public void unpersist(Node<?> node, boolean blocking) {
    synchronized (this) {
      node.storageLevel(null);
      if (!persisted.remove(node)) {
        return;
      }
    }
    CompletableFuture<Void> dropped = backend.unpersist(node.id());
    listeners.unpersisted(node.id());
    if (blocking) {
      dropped.join();
    }
  }

  public synchronized List<Node<?>> persisted() {
    return new ArrayList<>(persisted);
  }
}
