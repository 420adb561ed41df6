package com.example.orders;

import static org.apache.spark.sql.functions.sum;

import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Adds up each customer's orders. */
public final class Totals {
  private Totals() {}

  record Order(UUID id, String customer, LocalDate day, List<Integer> prices)
      implements Serializable {}

  public static void main(String[] args) {
    try (SparkSession spark = SparkSession.builder().appName("totals").getOrCreate()) {
      System.out.println(byCustomer(spark, orders(spark)));
    }
  }

  static JavaRDD<Order> orders(SparkSession spark) {
    return new JavaSparkContext(spark.sparkContext())
        .parallelize(List.of(order("ada", 3, 4), order("bo", 5), order("ada", 5)))
        .repartition(2);
  }

  private static Order order(String customer, Integer... prices) {
    return new Order(
        UUID.randomUUID(), customer, LocalDate.of(2026, 1, 2), new ArrayList<>(List.of(prices)));
  }

  static List<Row> byCustomer(SparkSession spark, JavaRDD<Order> orders) {
    JavaRDD<Row> items =
        orders.flatMap(
            order ->
                order.prices().stream()
                    .map(price -> RowFactory.create(order.customer(), price))
                    .iterator());
    return spark
        .createDataFrame(items, StructType.fromDDL("customer STRING, price INT"))
        .groupBy("customer")
        .agg(sum("price"))
        .orderBy("customer")
        .collectAsList();
  }
}
