package io.spindle.sql.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A session for tests that use only Spark's API. All but those tagged {@code spindle} pass on Spark
 * too.
 */
abstract class ApiTestBase {
  private static SparkSession root;

  SparkSession spark;

  @BeforeAll
  static void start(@TempDir Path warehouse) {
    root =
        SparkSession.builder()
            .master("local[2,3]")
            .config("spark.sql.warehouse.dir", warehouse.toString())
            .config("spark.sql.shuffle.partitions", 2)
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    root.stop();
  }

  @BeforeEach
  void openSession() {
    spark = root.newSession();
    spark.conf().set("spark.sql.session.timeZone", "UTC");
  }

  Dataset<Row> staff() {
    return spark.sql(
        """
        VALUES (1, 'Ann', 'ops', NULL, 30.5D), (2, 'Bob', 'dev', 1, 20D), (3, 'Cy', 'dev', 2, double('NaN')),
          (4, NULL, 'ops', 1, NULL) AS staff(id, name, team, boss, pay)""");
  }

  /** The columns as DDL, and then the rows in any order, separated by spaces. */
  static void assertTable(Dataset<?> table, String columns, String rows) {
    assertThat(table.schema().catalogString()).isEqualTo("struct<" + columns + ">");
    assertThat(rowsOf(table)).isEqualTo(rows);
  }

  static String rowsOf(Dataset<?> table) {
    return String.join(
        " ", table.toDF().collectAsList().stream().map(Row::toString).sorted().toList());
  }

  static void assertFails(String condition, ThrowingCallable work) {
    List<String> conditions = new ArrayList<>();
    for (Throwable cause = catchThrowable(work); cause != null; cause = cause.getCause()) {
      conditions.add(
          cause instanceof SparkThrowable named ? named.getCondition() : cause.toString());
    }
    assertThat(conditions).contains(condition);
  }
}
