package org.apache.spark;

import java.io.Serializable;

/** A stage's latest attempt, as the status tracker saw it. */
public interface SparkStageInfo extends Serializable {
  int stageId();

  int currentAttemptId();

  /** Zero for a stage that has not started. */
  long submissionTime();

  String name();

  int numTasks();

  int numActiveTasks();

  int numCompletedTasks();

  int numFailedTasks();
}
