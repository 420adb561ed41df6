package com.example.jobs;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Takes a marker directory and a table's path. Joins, aggregates and writes Parquet, and reads that
 * back. The fifth task to feed the write leaves a "paused" marker in the middle of its rows and
 * never goes on, so its executor has to be killed.
 */
public final class InterruptedQuery {
  private InterruptedQuery() {}

  public static void main(String[] args) throws Exception {
    Markers markers = new Markers(args[0]);
    SparkSession spark =
        SparkSession.builder()
            .config("spark.sql.shuffle.partitions", 8)
            .config("spark.sql.autoBroadcastJoinThreshold", -1)
            .config("spark.sql.adaptive.coalescePartitions.enabled", false)
            .getOrCreate();
    Dataset<Row> totals =
        spark.sql(
            """
            SELECT customer, region, sum(amount) AS total
            FROM (SELECT id % 100000 AS customer, id AS amount FROM range(0, 400000, 1, 8))
            JOIN (SELECT id AS customer, id % 3 AS region FROM range(0, 100000, 1, 8)) USING (customer)
            GROUP BY customer, region""");
    JavaRDD<Row> pausing =
        totals
            .repartition(8, col("customer"))
            .javaRDD()
            .mapPartitionsWithIndex(
                (partition, rows) -> {
                  List<Row> all = new ArrayList<>();
                  rows.forEachRemaining(all::add);
                  return IntStream.range(0, all.size())
                      .mapToObj(
                          i -> {
                            if (partition == 4 && i == all.size() - 1) {
                              pauseOnce(markers);
                            }
                            return all.get(i);
                          })
                      .iterator();
                },
                false);
    spark
        .createDataFrame(pausing, totals.schema())
        .write()
        .option("maxRecordsPerFile", 5000)
        .parquet(args[1]);
    spark.read().parquet(args[1]).createOrReplaceTempView("totals");
    markers.leave(
        "result",
        spark
            .sql("SELECT region, count(*), sum(total) FROM totals GROUP BY region ORDER BY region")
            .collectAsList()
            .toString());
    spark.stop();
  }

  private static void pauseOnce(Markers markers) {
    try {
      if (markers.count("paused") == 0) {
        markers.leave("paused", "");
        markers.await("never", 1);
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
