package io.spindle.yarn.allocator;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Counts the executors that have failed, and says when there are too many. */
final class FailureBudget {
  private static final int LEAST_LIMIT = 3;

  private final Deque<Long> times = new ArrayDeque<>();
  private int mostExecutors;

  /** Unless the limit is set, it follows the largest size that the application has had. */
  void sized(int executors) {
    mostExecutors = Math.max(mostExecutors, executors);
  }

  /** Returns the explanation if this failure is one too many. */
  Optional<String> charge(ToAllocator.Want limits, long now, String reason) {
    times.removeIf(time -> now - time > limits.failureWindowMillis());
    times.add(now);
    long limit =
        limits.maxFailures() > 0 ? limits.maxFailures() : Math.max(LEAST_LIMIT, 2L * mostExecutors);
    if (times.size() < limit) {
      return Optional.empty();
    }
    return Optional.of(
        "%d executors have failed, the limit that %s sets. The last one failed because %s"
            .formatted(times.size(), AllocatorSettings.MAX_FAILURES.key(), reason));
  }

  void forget() {
    times.clear();
  }
}
