package io.spindle.task;

import org.jspecify.annotations.Nullable;

/**
 * A cached partition cannot be read, so the task must run again and compute it from its lineage.
 */
public final class CacheLostException extends RuntimeException {
  private final int nodeId;
  private final int partition;

  public CacheLostException(int nodeId, int partition, @Nullable Throwable cause) {
    super("Partition %d of RDD %d is no longer cached.".formatted(partition, nodeId), cause);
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
