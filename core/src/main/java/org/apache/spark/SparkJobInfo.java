package org.apache.spark;

import java.io.Serializable;

/** A job, as the status tracker saw it. */
public interface SparkJobInfo extends Serializable {
  int jobId();

  int[] stageIds();

  JobExecutionStatus status();
}
