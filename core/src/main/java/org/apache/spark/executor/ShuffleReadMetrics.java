package org.apache.spark.executor;

import io.spindle.task.Metric;
import io.spindle.task.Metrics;

/** What was read from shuffles. */
public class ShuffleReadMetrics {
  private final Metrics metrics;

  ShuffleReadMetrics(Metrics metrics) {
    this.metrics = metrics;
  }

  public long totalBytesRead() {
    return metrics.get(Metric.SHUFFLE_READ_BYTES);
  }

  public long remoteBytesRead() {
    return metrics.get(Metric.SHUFFLE_REMOTE_BYTES);
  }

  public long localBytesRead() {
    return totalBytesRead() - remoteBytesRead();
  }
}
