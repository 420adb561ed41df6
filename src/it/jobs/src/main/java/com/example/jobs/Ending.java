package com.example.jobs;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Takes a marker directory and the way to end. Each run of main leaves a "main" marker. */
public final class Ending {
  private Ending() {}

  public static void main(String[] args) throws Exception {
    Markers markers = new Markers(args[0]);
    markers.leave("main", "");
    JavaSparkContext context = new JavaSparkContext(new SparkConf());
    JavaRDD<Integer> numbers = context.parallelize(List.of(1), 1);
    switch (args[1]) {
      case "return" -> {}
      case "exit-0" -> System.exit(0);
      case "exit-3" -> {
        context.stop();
        System.exit(3);
      }
      case "throw" -> {
        context.stop();
        throw new IllegalStateException("main gives up");
      }
      case "throw-in-task" -> numbers.foreach(number -> failInTask());
      case "exhaust-executor" -> numbers.foreach(number -> exhaustHeap());
      case "hang" ->
          numbers.foreach(
              number -> {
                markers.leave("task", "");
                markers.await("resume", 1);
              });
      default -> throw new IllegalArgumentException(args[1]);
    }
  }

  private static void failInTask() {
    throw new ArithmeticException("the task gives up");
  }

  private static void exhaustHeap() {
    List<long[]> hoard = new ArrayList<>();
    while (hoard.size() < Integer.MAX_VALUE) {
      hoard.add(new long[1 << 20]);
    }
  }
}
