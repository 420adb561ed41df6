package com.example.jobs;

import org.apache.spark.sql.SparkSession;

/**
 * Takes a marker directory and two paths. Rebuilds the first with an overwrite and an append,
 * appends to the second, and waits for a "resume" marker.
 */
public final class Appends {
  private Appends() {}

  public static void main(String[] args) throws Exception {
    Markers markers = new Markers(args[0]);
    SparkSession spark = SparkSession.builder().getOrCreate();
    spark.range(1).write().mode("overwrite").csv(args[1]);
    spark.range(1, 2).write().mode("append").csv(args[1]);
    markers.leave("rebuilt", "");
    spark.range(3).write().mode("append").csv(args[2]);
    markers.leave("appended", "");
    markers.await("resume", 1);
  }
}
