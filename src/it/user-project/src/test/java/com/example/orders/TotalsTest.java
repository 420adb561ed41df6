package com.example.orders;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TotalsTest {
  private final SparkSession spark = SparkSession.builder().master("local[2]").getOrCreate();

  @AfterEach
  void stop() {
    spark.stop();
  }

  @Test
  void ordersAreDistinct() {
    assertEquals(3, Totals.orders(spark).distinct().count());
  }

  @Test
  void eachCustomerHasOneTotal() {
    assertEquals("[[ada,12], [bo,5]]", Totals.byCustomer(spark, Totals.orders(spark)).toString());
  }
}
