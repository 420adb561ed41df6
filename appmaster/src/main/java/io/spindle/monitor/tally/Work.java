package io.spindle.monitor.tally;

import io.spindle.event.EngineEvent;
import io.spindle.monitor.view.View;
import io.spindle.task.Metric;
import io.spindle.task.Metrics;

/** The tasks of a stage or of an executor. */
final class Work {
  private final Metrics metrics = new Metrics();
  private int running;
  private int succeeded;
  private int failed;
  private int killed;

  void started() {
    running++;
  }

  void ended(EngineEvent.TaskEnded task) {
    running--;
    metrics.addAll(task.metrics());
    switch (task.outcome()) {
      case SUCCEEDED -> succeeded++;
      case KILLED -> killed++;
      default -> failed++;
    }
  }

  View.Counts counts() {
    return new View.Counts(running, succeeded, failed, killed);
  }

  View.Totals totals() {
    return new View.Totals(
        metrics.get(Metric.RUN_NANOS) / 1_000_000,
        metrics.get(Metric.GC_MILLIS),
        metrics.get(Metric.INPUT_BYTES),
        metrics.get(Metric.INPUT_RECORDS),
        metrics.get(Metric.OUTPUT_BYTES),
        metrics.get(Metric.OUTPUT_RECORDS),
        metrics.get(Metric.SHUFFLE_READ_BYTES),
        metrics.get(Metric.SHUFFLE_WRITE_BYTES),
        metrics.get(Metric.SHUFFLE_WRITE_RECORDS),
        metrics.get(Metric.SPILLED_BYTES),
        metrics.get(Metric.RESULT_BYTES));
  }
}
