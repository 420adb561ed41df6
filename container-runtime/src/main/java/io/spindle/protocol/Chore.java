package io.spindle.protocol;

/** Work that the driver orders from an executor outside any task. */
public sealed interface Chore {
  record DropCached(int nodeId) implements Chore {}

  record DropBroadcast(long broadcastId) implements Chore {}

  /** Writes a cached partition to a block file, so that others can fetch it. */
  record Export(BlockId block) implements Chore {}

  /** Fetches a cached partition and keeps a copy at the given storage level. */
  record Replicate(BlockId block, BlockFile source, int levelFlags) implements Chore {}
}
