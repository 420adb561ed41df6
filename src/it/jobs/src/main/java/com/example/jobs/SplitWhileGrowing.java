package com.example.jobs;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/**
 * Takes a marker directory. Reads one part of a random split, makes dynamic allocation bring three
 * executors, and reads the other part. Prints how many rows they have, and how many differ.
 */
public final class SplitWhileGrowing {
  private SplitWhileGrowing() {}

  public static void main(String[] args) {
    Markers markers = new Markers(args[0]);
    SparkSession spark = SparkSession.builder().getOrCreate();
    Dataset<Long>[] parts = spark.range(10_000).randomSplit(new double[] {0.8, 0.2}, 1);
    List<Long> ids = new ArrayList<>(parts[0].collectAsList());
    JavaSparkContext.fromSparkContext(spark.sparkContext())
        .parallelize(List.of(0, 1, 2), 3)
        .foreach(
            task -> {
              markers.leave("running", "");
              markers.await("running", 3);
            });
    ids.addAll(parts[1].collectAsList());
    System.out.println(ids.size() + " " + ids.stream().distinct().count());
    spark.stop();
  }
}
