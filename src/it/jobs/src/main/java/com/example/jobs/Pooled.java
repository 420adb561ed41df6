package com.example.jobs;

import org.apache.spark.api.java.JavaSparkContext;

/** Jobs in pools of their own. */
final class Pooled {
  private final JavaSparkContext context;
  private final Markers markers;

  Pooled(JavaSparkContext context, Markers markers) {
    this.context = context;
    this.markers = markers;
  }

  /** Has work for longer than any test waits. Each task leaves a "long" marker. */
  void runLong() {
    Markers markers = this.markers;
    context.setLocalProperty("spark.scheduler.pool", "long");
    context.setJobGroup("long", "Fills the cluster");
    context
        .parallelize(Numbers.below(5_000), 5_000)
        .foreach(
            task -> {
              markers.leaveTask("long");
              Thread.sleep(200);
            });
  }

  long runShort() {
    context.setLocalProperty("spark.scheduler.pool", "short");
    return context
        .parallelize(Numbers.below(1000), 4)
        .map(number -> number % 10)
        .distinct()
        .count();
  }

  void cancelLong() {
    context.cancelJobGroup("long");
  }
}
