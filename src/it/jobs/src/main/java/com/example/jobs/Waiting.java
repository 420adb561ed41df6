package com.example.jobs;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Takes a marker directory. Prints a line in the driver and one in a task, which never ends. */
public final class Waiting {
  private Waiting() {}

  public static void main(String[] args) {
    Markers markers = new Markers(args[0]);
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
      System.out.println("The driver waits.");
      context
          .parallelize(List.of(1), 1)
          .foreach(
              number -> {
                System.out.println("A task waits.");
                markers.leaveTask("task");
                Thread.sleep(Long.MAX_VALUE);
              });
    }
  }
}
