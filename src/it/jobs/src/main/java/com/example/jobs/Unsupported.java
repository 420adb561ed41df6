package com.example.jobs;

import java.util.List;
import org.apache.spark.BarrierTaskContext;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Takes a marker directory and where to use a part of Spark that Spindle leaves out. */
public final class Unsupported {
  private Unsupported() {}

  public static void main(String[] args) throws Exception {
    Markers markers = new Markers(args[0]);
    try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
      JavaRDD<Integer> numbers = context.parallelize(List.of(1), 1);
      if (args[1].equals("main")) {
        System.out.println(numbers.getResourceProfile());
      } else {
        numbers.foreach(
            number -> {
              markers.leave("task", "");
              BarrierTaskContext.get().barrier();
            });
      }
    }
  }
}
