package io.spindle.protocol;

import java.util.List;

/** Work that the driver orders from an executor outside any task. */
public sealed interface Chore {
  record DropCached(int nodeId, long belowVersion) implements Chore {}

  record DropBroadcast(long broadcastId) implements Chore {}

  /** Writes a cached partition to a block file, so that others can fetch it. */
  record Export(BlockId block) implements Chore {}

  /** Fetches a cached partition and keeps a copy at the given storage level. */
  record Replicate(BlockId block, BlockFile source, int levelFlags) implements Chore {}

  /** Deletes block files from the directory of an executor on the same node, living or not. */
  record DeleteFiles(String directory, List<String> names) implements Chore {}
}
