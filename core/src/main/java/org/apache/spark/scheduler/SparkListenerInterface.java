package org.apache.spark.scheduler;

/** The events that Spindle reports. Extend {@link SparkListener} rather than implement this. */
public interface SparkListenerInterface {
  void onJobStart(SparkListenerJobStart event);

  void onJobEnd(SparkListenerJobEnd event);

  void onStageSubmitted(SparkListenerStageSubmitted event);

  void onStageCompleted(SparkListenerStageCompleted event);

  void onTaskStart(SparkListenerTaskStart event);

  void onTaskEnd(SparkListenerTaskEnd event);

  void onApplicationStart(SparkListenerApplicationStart event);

  void onApplicationEnd(SparkListenerApplicationEnd event);

  void onExecutorAdded(SparkListenerExecutorAdded event);

  void onExecutorRemoved(SparkListenerExecutorRemoved event);

  void onUnpersistRDD(SparkListenerUnpersistRDD event);

  void onOtherEvent(SparkListenerEvent event);
}
