package com.example.jobs;

import java.util.List;
import java.util.TreeSet;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/** Takes a location. Writes text and Parquet under it, and prints what it reads back. */
public final class RoundTrip {
  private RoundTrip() {}

  public static void main(String[] args) throws Exception {
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      JavaSparkContext context = new JavaSparkContext(spark.sparkContext());
      context.parallelize(List.of("a", "b", "c"), 2).saveAsTextFile(args[0] + "/text");
      spark.range(100).write().parquet(args[0] + "/table");
      System.out.println(
          new TreeSet<>(context.textFile(args[0] + "/text").collect())
              + " "
              + spark.read().parquet(args[0] + "/table").selectExpr("sum(id)").first().getLong(0));
    }
  }
}
