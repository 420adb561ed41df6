package io.spindle.checkpoint;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.Iterator;

/**
 * Stands behind a node whose records are only in the cache, and so is reached only if they are
 * lost.
 */
final class LocalCheckpointNode<T> extends Node<T> {
  private final int ownerId;
  private final int partitions;

  LocalCheckpointNode(Node<T> owner) {
    super(owner.ids(), null);
    this.ownerId = owner.id();
    this.partitions = owner.partitionCount();
  }

  @Override
  protected int countPartitions() {
    return partitions;
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) {
    throw new SpindleException(
        ErrorCode.BLOCK_LOST,
        "Partition %d of RDD %d was checkpointed locally, and has since been unpersisted or lost with its executor. Use checkpoint(), which survives both."
            .formatted(partition, ownerId));
  }

  /** Opening a partition that is persisted with the disk stores all of it. */
  static final class Store<T> implements PartitionAction<T, Void>, Shareable {
    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<Void> results)
        throws Exception {
      node.iterator(partition, task);
    }
  }
}
