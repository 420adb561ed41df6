package io.spindle.protocol;

import org.jspecify.annotations.Nullable;

/**
 * What one map task wrote.
 *
 * @param checksum of the records and their partitions, whatever their order
 */
public record MapOutput(
    long taskId,
    BlockLocation location,
    BlockSizes sizes,
    long checksum,
    byte @Nullable [] sample) {
  public static String fileName(int shuffleId, long taskId) {
    return "shuffle_" + shuffleId + "_" + taskId;
  }
}
