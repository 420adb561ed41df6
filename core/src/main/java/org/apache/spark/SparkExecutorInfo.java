package org.apache.spark;

import java.io.Serializable;

/** An executor, as the status tracker saw it. */
public interface SparkExecutorInfo extends Serializable {
  String host();

  int numRunningTasks();
}
