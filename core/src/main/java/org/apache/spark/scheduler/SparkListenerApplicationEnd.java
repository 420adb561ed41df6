package org.apache.spark.scheduler;

/** The context has stopped. It is the last event. */
public class SparkListenerApplicationEnd implements SparkListenerEvent {
  private final long time;

  public SparkListenerApplicationEnd(long time) {
    this.time = time;
  }

  public long time() {
    return time;
  }
}
