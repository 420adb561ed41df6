package org.apache.spark.executor;

import io.spindle.task.Metric;
import io.spindle.task.Metrics;

/** What was written to files and other Hadoop outputs. */
public class OutputMetrics {
  private final Metrics metrics;

  OutputMetrics(Metrics metrics) {
    this.metrics = metrics;
  }

  public long bytesWritten() {
    return metrics.get(Metric.OUTPUT_BYTES);
  }

  public long recordsWritten() {
    return metrics.get(Metric.OUTPUT_RECORDS);
  }
}
