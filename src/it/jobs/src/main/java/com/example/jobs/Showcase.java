package com.example.jobs;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/**
 * Does something for every page, with markup in its names, and then holds a task until it is told
 * to resume. Takes a marker directory and a number of empty tasks.
 */
public final class Showcase {
  private static final String MARKUP = "<img src=x onerror=\"document.title='run'\"></script>";

  private Showcase() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Markers markers = new Markers(args[0]);
    SparkSession spark = SparkSession.builder().appName("Showcase " + MARKUP).getOrCreate();
    JavaSparkContext sc = JavaSparkContext.fromSparkContext(spark.sparkContext());
    LongAccumulator seen = sc.sc().longAccumulator("seen " + MARKUP);
    JavaRDD<Integer> numbers =
        sc.parallelize(IntStream.range(0, 10_000).boxed().toList(), 4)
            .map(
                number -> {
                  seen.add(1);
                  return number;
                })
            .setName("numbers " + MARKUP)
            .cache();
    numbers.mapToPair(number -> new Tuple2<>(number % 10, 1)).reduceByKey(Integer::sum).count();
    sc.parallelize(List.of(1), Integer.parseInt(args[1])).count();
    spark
        .sql(
            "SELECT a.id % 7 AS k, count(*) FROM range(5000) a JOIN range(300) b ON a.id = b.id GROUP BY 1")
        .collectAsList();
    try {
      numbers.foreach(
          number -> {
            throw new IllegalStateException(MARKUP + " jdbc:x://db?password=hunter2hunter2");
          });
    } catch (Exception expected) {
      sc.setLocalProperty("spark.scheduler.pool", "night");
    }
    markers.leave("url", sc.sc().uiWebUrl().get());
    sc.setJobDescription("held " + MARKUP);
    sc.parallelize(List.of(1), 1)
        .foreach(
            number -> {
              markers.leave("paused", "");
              markers.await("resume", 1);
            });
    markers.leave("resumed", "");
    markers.await("end", 1);
    spark.stop();
  }
}
