package io.spindle.protocol;

/**
 * One partition of a node.
 *
 * @param version rises when the node, or anything stored behind it, is computed again and comes out
 *     differently, so that no task can take a block from before for one from after
 */
public record BlockId(int nodeId, int partition, long version) {
  public BlockId(int nodeId, int partition) {
    this(nodeId, partition, 0);
  }
}
