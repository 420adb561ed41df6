package io.spindle.protocol;

import io.spindle.codec.Digest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an executor may ask the driver. Each names the {@link Answer} that it gets. */
public sealed interface Question {
  /** {@link Answer.PackedOutputs}. */
  record WhereIsShuffle(int shuffleId) implements Question {}

  /**
   * {@link Answer.InFile}, or {@link Answer.No}; {@code failed} is a copy that could not be read.
   */
  record WhereIsBlock(BlockId block, @Nullable BlockFile failed) implements Question {}

  /**
   * The asker has computed a persisted partition, and has yet to read it. {@link Answer.Yes}; or
   * {@link Answer.InFile} with other records that came first, to read instead; or {@link Answer.No}
   * if the task belongs to a version that is over.
   *
   * @param accumulators what computing it added, as in {@link TaskEnd.Succeeded}
   */
  record MayKeep(BlockId block, Digest digest, List<byte[]> accumulators) implements Question {}

  /** {@link Answer.Yes}, once up to {@code copies} other executors hold the asker's block too. */
  record Replicate(BlockId block, int levelFlags, int copies) implements Question {}

  /** {@link Answer.Int} of pieces, or {@link Answer.No} if it was destroyed. */
  record BroadcastSize(long broadcastId) implements Question {}

  /**
   * {@link Answer.InFile} at a peer if one has it and {@code fromPeer}, else {@link Answer.Data}.
   */
  record BroadcastPiece(long broadcastId, int piece, boolean fromPeer) implements Question {}

  /** {@link Answer.Int}. */
  record ClassNumber(String className) implements Question {}

  /** {@link Answer.Text}. */
  record ClassName(int number) implements Question {}

  /** {@link Answer.Yes} or {@link Answer.No}. */
  record MayCommit(long taskId) implements Question {}
}
