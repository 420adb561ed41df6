package io.spindle.monitor.advice;

import io.spindle.conf.Bytes;
import io.spindle.monitor.view.View;
import java.util.List;
import java.util.Optional;

/** Containers that keep memory from the rest of the cluster for nothing. */
final class ContainerRule {
  private static final long LEAST_WORK_MILLIS = 5_000;

  /** New objects need room too, and the next run may have more data. */
  private static final int HEADROOM = 4;

  private ContainerRule() {}

  static Optional<Advice> apply(View.App app, List<View.Executor> executors) {
    long heap = executors.stream().mapToLong(View.Executor::heapBytes).max().orElse(0);
    long peak = executors.stream().mapToLong(View.Executor::peakBytes).max().orElse(0);
    long gibibytes = HEADROOM * peak / Bytes.GIB.count() + 1;
    if (app.containerBytes() == 0
        || peak == 0
        || 5 * gibibytes * Bytes.GIB.count() / 2 > heap
        || executors.stream().anyMatch(executor -> executor.totals().spilledBytes() > 0)
        || executors.stream().mapToLong(executor -> executor.totals().runMillis()).sum()
            < LEAST_WORK_MILLIS) {
      return Optional.empty();
    }
    return Optional.of(
        new Advice(
            "Large containers",
            0,
            "Each executor has a container of %s, and none kept more than %s on its heap."
                .formatted(new Bytes(app.containerBytes()), new Bytes(peak)),
            "Set spark.executor.memory to %dg, to start sooner and leave room for others."
                .formatted(gibibytes),
            "executors"));
  }
}
