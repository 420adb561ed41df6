package io.spindle.protocol;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one map task wrote.
 *
 * @param checksum of the records and their partitions, whatever their order
 * @param order a checksum that also changes with their order
 * @param records how many there are
 * @param recordBytes their size before compression
 * @param inline the frames themselves, if they are so few that there is no file
 */
public record MapOutput(
    long taskId,
    BlockLocation location,
    BlockSizes sizes,
    long checksum,
    long order,
    long records,
    long recordBytes,
    byte @Nullable [] sample,
    @Nullable Inline inline) {
  /**
   * @param ends of each partition's frames
   */
  public record Inline(byte[] frames, int[] ends) {
    public byte[] framesOf(int partition) {
      return Arrays.copyOfRange(frames, partition == 0 ? 0 : ends[partition - 1], ends[partition]);
    }
  }

  public static String fileName(int shuffleId, long taskId) {
    return "shuffle_" + shuffleId + "_" + taskId;
  }

  /** Whether it is lost with its location. */
  public boolean isInFile() {
    return inline == null;
  }

  public long inlineBytes() {
    return inline == null ? 0 : inline.frames.length + (long) Integer.BYTES * inline.ends.length;
  }
}
