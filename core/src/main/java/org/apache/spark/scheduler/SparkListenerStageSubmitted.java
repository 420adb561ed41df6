package org.apache.spark.scheduler;

import java.util.Properties;

/** An attempt at a stage has started. */
public class SparkListenerStageSubmitted implements SparkListenerEvent {
  private final StageInfo stageInfo;
  private final Properties properties;

  public SparkListenerStageSubmitted(StageInfo stageInfo, Properties properties) {
    this.stageInfo = stageInfo;
    this.properties = properties;
  }

  public StageInfo stageInfo() {
    return stageInfo;
  }

  public Properties properties() {
    return properties;
  }
}
