package io.spindle.sql.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.GenericRowWithSchema;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rows as the records of RDDs, where each has to bring its schema along. */
class RowRecordsTest {
  private SparkSession spark;

  @BeforeEach
  void start() {
    spark = SparkSession.builder().master("local[2]").getOrCreate();
  }

  @AfterEach
  void stop() {
    spark.stop();
  }

  @Test
  void rowsKeepTheirSchemasThroughShufflesAndCheckpoints(@TempDir Path directory) {
    spark.sparkContext().setCheckpointDir(directory.toString());
    Dataset<Row> table =
        spark.sql(
            "SELECT id, named_struct('day', DATE '2024-02-29', 'price', 1.50) AS inner, array(id, NULL) AS ids, map('k', id) AS tags FROM range(50)");
    JavaRDD<Row> moved = table.javaRDD().repartition(3);
    moved.checkpoint();
    moved.count();

    assertThat(moved.collect())
        .containsExactlyInAnyOrderElementsOf(table.collectAsList())
        .allSatisfy(
            row -> {
              assertThat(row.schema()).isEqualTo(table.schema());
              assertThat(row.getStruct(1).schema().fieldNames()).containsExactly("day", "price");
            });
  }

  @Test
  void everyRowMayHaveASchemaOfItsOwn() {
    JavaRDD<Row> rows =
        spark
            .range(9_000)
            .javaRDD()
            .map(
                id ->
                    new GenericRowWithSchema(
                        new Object[] {id}, new StructType().add("c" + id, "long")));

    assertThat(
            rows.repartition(2)
                .filter(row -> row.schema().fieldNames()[0].equals("c" + row.get(0)))
                .count())
        .isEqualTo(9_000);
  }
}
