package io.spindle.lineage;

import io.spindle.task.TaskScope;
import java.util.Iterator;

/** Stands for a cached node whose lineage was too long to send with every stage. */
public final class CachedOnlyNode<T> extends Node<T> {
  public CachedOnlyNode(Node<T> original) {
    super(original);
  }

  @Override
  protected int countPartitions() {
    throw new AssertionError("The count is copied from the original.");
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) {
    throw task.abandon(new LineageNeeded(id(), partition));
  }

  /** The partition is no longer cached, so the task must be sent again with its whole lineage. */
  public static final class LineageNeeded extends RuntimeException {
    private final int nodeId;
    private final int partition;

    LineageNeeded(int nodeId, int partition) {
      super("Partition %d of RDD %d is no longer cached.".formatted(partition, nodeId));
      this.nodeId = nodeId;
      this.partition = partition;
    }

    public int nodeId() {
      return nodeId;
    }

    public int partition() {
      return partition;
    }
  }
}
