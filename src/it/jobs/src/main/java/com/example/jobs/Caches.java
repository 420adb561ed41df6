package com.example.jobs;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;

/** One RDD for each storage level. Computing a partition leaves a marker named as the level. */
final class Caches {
  private final JavaSparkContext context;
  private final Markers markers;
  private final Map<String, JavaRDD<Integer>> cached = new HashMap<>();

  Caches(JavaSparkContext context, Markers markers) {
    this.context = context;
    this.markers = markers;
  }

  String fill(String level) {
    cached.put(
        level,
        Numbers.onTwoExecutors(context, markers, level).persist(StorageLevel.fromString(level)));
    return Numbers.account(cached.get(level).collect());
  }

  /** One task reads every partition, so some must come from the other executor. */
  String readInOneTask(String level) {
    return Numbers.account(requireNonNull(cached.get(level)).coalesce(1).collect());
  }

  /** Computing a partition leaves a "source" marker. */
  String checkpoint(String directory) {
    context.setCheckpointDir(directory);
    JavaRDD<Integer> numbers = Numbers.onTwoExecutors(context, markers, "source");
    numbers.checkpoint();
    cached.put("checkpoint", numbers);
    return numbers.count() + " rows, checkpointed: " + numbers.isCheckpointed();
  }
}
