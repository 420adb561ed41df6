package com.example.jobs;

import static org.apache.spark.sql.functions.col;

import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Takes rows through every file format into a partitioned table, and maintains it. */
public final class Ingest {
  private Ingest() {}

  public static void main(String[] args) throws java.io.IOException {
    String home = args[0];
    try (SparkSession spark =
        SparkSession.builder()
            .config("spark.sql.warehouse.dir", home + "/warehouse")
            .getOrCreate()) {
      spark
          .range(0, 900, 1, 2)
          .selectExpr("id", "concat('a,\"', id % 9) note", "id % 3 shop")
          .write()
          .option("header", true)
          .csv(home + "/csv");
      spark
          .read()
          .option("header", true)
          .option("inferSchema", true)
          .csv(home + "/csv")
          .write()
          .option("compression", "gzip")
          .json(home + "/json");
      spark.read().json(home + "/json").write().partitionBy("shop").orc(home + "/orc");
      spark.sql("CREATE DATABASE sales");
      spark.sql(
          "CREATE TABLE sales.orders (id BIGINT, note STRING, shop INT) USING orc PARTITIONED BY (shop) LOCATION '"
              + home
              + "/orc'");
      spark.sql("MSCK REPAIR TABLE sales.orders");
      spark.sql(
          "INSERT OVERWRITE sales.orders PARTITION (shop = 1) SELECT id, note FROM sales.orders WHERE id < 10");
      spark.sql("ALTER TABLE sales.orders DROP PARTITION (shop = 2)");
      Dataset<Row> totals =
          spark
              .table("sales.orders")
              .groupBy("shop")
              .agg(Map.of("id", "sum"))
              .toDF("shop", "total");
      totals.write().saveAsTable("sales.totals");
      spark.table("sales.orders").select("note").distinct().write().text(home + "/text");
      System.out.println(spark.read().textFile(home + "/text").count());
      System.out.println(
          spark
              .read()
              .format("binaryFile")
              .load(home + "/orc")
              .where(col("content").substr(1, 3).cast("string").equalTo("ORC"))
              .select("shop")
              .distinct()
              .count());
    }
  }
}
