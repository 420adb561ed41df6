package com.example.jobs;

import java.util.Collections;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;

/** Saves that overlap with others, or with copies of their own tasks. */
final class Saves {
  private final JavaSparkContext context;
  private final Markers markers;

  Saves(JavaSparkContext context, Markers markers) {
    this.context = context;
    this.markers = markers;
  }

  /** Each partition holds one row: the label and its number. */
  String save(String path, String label, String partitions) {
    int count = Integer.parseInt(partitions);
    context.parallelize(Numbers.below(count), count).map(row -> label + row).saveAsTextFile(path);
    return "saved";
  }

  /**
   * Of four tasks, the last leaves a marker of the label's kind and waits for the label +
   * "-resume".
   */
  String saveWithPause(String path, String label) {
    Markers markers = this.markers;
    context
        .parallelize(Numbers.below(4), 4)
        .map(
            row -> {
              if (row == 3) {
                markers.leaveTask(label);
                markers.await(label + "-resume", 1);
              }
              return label + row;
            })
        .saveAsTextFile(path);
    return "saved";
  }

  /** The first task straggles until a copy runs. Then both race to commit rows that name them. */
  String saveWithStraggler(String path) {
    Markers markers = this.markers;
    context
        .parallelize(Numbers.below(4), 4)
        .flatMap(
            partition -> {
              markers.leaveTask("save");
              if (partition == 0) {
                markers.leaveTask("straggler");
                markers.await("straggler", 2);
              }
              String row = partition + ":" + TaskContext.get().attemptNumber();
              return Collections.nCopies(1000, row).iterator();
            })
        .saveAsTextFile(path);
    return "saved";
  }
}
