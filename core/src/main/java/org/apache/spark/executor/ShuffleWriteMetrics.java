package org.apache.spark.executor;

import io.spindle.task.Metric;
import io.spindle.task.Metrics;

/** What was written for a shuffle. */
public class ShuffleWriteMetrics {
  private final Metrics metrics;

  ShuffleWriteMetrics(Metrics metrics) {
    this.metrics = metrics;
  }

  public long bytesWritten() {
    return metrics.get(Metric.SHUFFLE_WRITE_BYTES);
  }

  public long recordsWritten() {
    return metrics.get(Metric.SHUFFLE_WRITE_RECORDS);
  }
}
