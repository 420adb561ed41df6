package io.spindle.protocol;

import io.spindle.codec.Digest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a task ended. */
public sealed interface TaskEnd {
  /**
   * @param accumulators Java-serialized lists of them, if the task had any
   */
  record Succeeded(
      List<byte[]> result,
      @Nullable MapOutput mapOutput,
      List<byte[]> accumulators,
      List<Totals> totals)
      implements TaskEnd {}

  /** What an aggregation made of one partition of a shuffle. */
  record Totals(int shuffleId, int partition, Digest digest) {}

  /**
   * @param exception Java-serialized, if it could be
   * @param retriable false if another attempt is bound to fail alike
   */
  record Failed(String stackTrace, byte @Nullable [] exception, boolean retriable)
      implements TaskEnd {}

  /** The map output that the task with {@code mapTaskId} wrote could not be read. */
  record FetchFailed(
      int shuffleId, int mapIndex, long mapTaskId, boolean unreachable, String reason)
      implements TaskEnd {}

  /**
   * A cached partition was lost under the task, or before it when it had no lineage to fall back
   * on.
   */
  record CacheLost(BlockId block) implements TaskEnd {}

  record Killed(String reason) implements TaskEnd {}

  /** The task was handed back before it started. */
  record Recalled() implements TaskEnd {}
}
