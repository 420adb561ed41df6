package io.spindle.shuffle.client;

import io.spindle.shuffle.file.BlockSlice;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The progress of one call. Answers survive a lost connection: a retry asks only for the rest. */
final class Fetch {
  final CompletableFuture<List<byte[]>> result = new CompletableFuture<>();
  private final List<BlockSlice> slices;
  private final List<byte[]> answers;
  private int requested;
  private int answered;
  private int failedAttempts;

  Fetch(List<BlockSlice> slices) {
    this.slices = new ArrayList<>(slices);
    this.answers = new ArrayList<>(slices.size());
  }

  boolean isOver() {
    return result.isDone();
  }

  boolean hasMoreToRequest() {
    return requested < slices.size() && !isOver();
  }

  BlockSlice requestNext() {
    return slices.get(requested++);
  }

  BlockSlice awaited() {
    return slices.get(answered);
  }

  /** Takes the reply to {@link #awaited}, which is null if the fetch is over. */
  void answer(byte @Nullable [] bytes) {
    answered++;
    if (bytes != null && !isOver()) {
      answers.add(bytes);
      completeIfAnswered();
    }
  }

  void completeIfAnswered() {
    if (answers.size() == slices.size()) {
      result.complete(answers);
    }
  }

  /** Forgets what was asked of a lost connection, and returns how many attempts have failed. */
  int rewind() {
    requested = answered;
    return ++failedAttempts;
  }
}
