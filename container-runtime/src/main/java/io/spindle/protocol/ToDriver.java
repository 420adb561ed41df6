package io.spindle.protocol;

import org.jspecify.annotations.Nullable;

/** What an executor tells the driver. */
public sealed interface ToDriver {
  record TaskEnded(long taskId, TaskEnd end, long[] metrics) implements ToDriver {}

  /**
   * The executor now holds a cached partition.
   *
   * @param file the block file that holds it, if it is not on the heap
   */
  record BlockStored(BlockId block, @Nullable BlockFile file, long heapBytes) implements ToDriver {}

  /**
   * @param forRoom whether it was evicted, or never kept, for lack of memory
   */
  record BlockDropped(BlockId block, boolean forRoom) implements ToDriver {}

  /** The executor can serve a piece of a broadcast. */
  record PieceStored(long broadcastId, int piece, BlockFile file) implements ToDriver {}

  record Ask(long questionId, Question question) implements ToDriver {}

  /**
   * @param file what an export wrote, if the partition was still there
   */
  record OrderDone(long orderId, @Nullable BlockFile file) implements ToDriver {}
}
