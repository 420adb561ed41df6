package org.apache.spark.executor;

import io.spindle.task.Metric;
import io.spindle.task.Metrics;

/** What was read from files and other Hadoop inputs. */
public class InputMetrics {
  private final Metrics metrics;

  InputMetrics(Metrics metrics) {
    this.metrics = metrics;
  }

  public long bytesRead() {
    return metrics.get(Metric.INPUT_BYTES);
  }

  public long recordsRead() {
    return metrics.get(Metric.INPUT_RECORDS);
  }
}
