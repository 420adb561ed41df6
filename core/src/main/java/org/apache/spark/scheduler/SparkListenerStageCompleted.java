package org.apache.spark.scheduler;

/** An attempt at a stage has succeeded or failed. */
public class SparkListenerStageCompleted implements SparkListenerEvent {
  private final StageInfo stageInfo;

  public SparkListenerStageCompleted(StageInfo stageInfo) {
    this.stageInfo = stageInfo;
  }

  public StageInfo stageInfo() {
    return stageInfo;
  }
}
