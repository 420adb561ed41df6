package com.example.jobs;

import java.util.concurrent.ThreadLocalRandom;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;

/** A shuffle whose two stages run when the test says. Tasks leave "map" and "reduce" markers. */
final class Stages {
  private final JavaSparkContext context;
  private final Markers markers;
  private final LongAccumulator mapped;
  private JavaRDD<Integer> shuffled;

  Stages(JavaSparkContext context, Markers markers) {
    this.context = context;
    this.markers = markers;
    this.mapped = context.sc().longAccumulator();
    this.shuffled = context.emptyRDD();
  }

  /** Only with "fixed-keys" does a second run of a map task send each row where the first did. */
  void map(String partitioning) {
    LongAccumulator rows = mapped;
    JavaRDD<Integer> numbers =
        Numbers.onTwoExecutors(context, markers, "map")
            .map(
                number -> {
                  rows.add(1);
                  return number;
                });
    Partitioner eight = new HashPartitioner(8);
    shuffled =
        switch (partitioning) {
          case "fixed-keys" -> numbers.keyBy(number -> number).partitionBy(eight).values();
          case "random-keys" ->
              numbers
                  .keyBy(number -> ThreadLocalRandom.current().nextInt())
                  .partitionBy(eight)
                  .values();
          case "round-robin" -> numbers.repartition(8);
          default -> throw new IllegalArgumentException(partitioning);
        };
    shuffled.collectPartitions(new int[] {0});
  }

  String collect() {
    return Numbers.account(reduced(Integer.MAX_VALUE).collect())
        + ", "
        + mapped.value()
        + " mapped";
  }

  String collectWithPause() {
    return Numbers.account(reduced(2).collect()) + ", " + mapped.value() + " mapped";
  }

  String saveWithPause(String path) {
    reduced(2).saveAsTextFile(path);
    return Numbers.account(context.textFile(path).map(Integer::valueOf).collect())
        + ", "
        + mapped.value()
        + " mapped";
  }

  /** After so many tasks, the next leave a "held" marker and wait for "resume". */
  private JavaRDD<Integer> reduced(int tasksBeforePause) {
    Markers markers = this.markers;
    return shuffled.mapPartitions(
        rows -> {
          markers.leaveTask("reduce");
          if (markers.count("reduce") > tasksBeforePause && markers.count("resume") == 0) {
            markers.leaveTask("held");
            markers.await("resume", 1);
          }
          return rows;
        });
  }
}
