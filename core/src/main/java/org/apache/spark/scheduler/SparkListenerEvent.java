package org.apache.spark.scheduler;

/** Something that a {@link SparkListener} is told. */
public interface SparkListenerEvent {
  default boolean logEvent() {
    return true;
  }
}
