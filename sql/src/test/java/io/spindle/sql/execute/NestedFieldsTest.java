package io.spindle.sql.execute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scans that leave unused nested fields unread give the rows that whole ones give. */
class NestedFieldsTest {
  private static final String FIELDS =
      "struct<absent: int, a: long, b: string, c: struct<x: long, y: long>>";
  private static final List<String> QUERIES =
      List.of(
          "SELECT id, s.b, s.c.y FROM t",
          "SELECT id, s IS NULL, l IS NULL FROM t",
          "SELECT id, s IS NULL, s.absent, l.absent FROM t",
          "SELECT id, e IS NULL, e.c.x FROM t LATERAL VIEW OUTER explode(l) v AS e",
          "SELECT s.c, size(l), l[0].a FROM t WHERE s.a > 2",
          "SELECT s.b, count(*) FROM t GROUP BY s",
          "SELECT one.s.a, other.s.b FROM t one JOIN t other ON one.s.c.x = other.id",
          "SELECT s.a FROM (SELECT s FROM t UNION SELECT l[0] FROM t)",
          "SELECT s.a, transform(l, e -> e.b) FROM t DISTRIBUTE BY id");
  private static SparkSession spark;

  @BeforeAll
  static void start() {
    spark = SparkSession.builder().master("local[2]").appName("nested").getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static List<String> rowsOf(Dataset<Row> table, String query) {
    table.createOrReplaceTempView("t");
    return spark.sql(query).collectAsList().stream().map(Row::toString).sorted().toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc", "json"})
  void someFieldsAgreeWithAll(String format, @TempDir Path folder) {
    String path = folder.resolve("t").toString();
    spark
        .range(0, 12, 1, 2)
        .selectExpr(
            "id",
            "IF(id % 4 = 1, NULL, struct(id AS a, string(id % 2) AS b, IF(id % 3 = 0, NULL, struct(id - 1 AS x, -id AS y)) AS c)) AS s")
        .selectExpr("*", "IF(id = 2, NULL, slice(array(s, NULL, s), 1, int(id % 5))) AS l")
        .where("l IS NULL OR size(l) > 0")
        .write()
        .format(format)
        .save(path);
    Dataset<Row> files =
        spark
            .read()
            .schema("id long, s " + FIELDS + ", l array<" + FIELDS + ">")
            .format(format)
            .load(path);
    Dataset<Row> whole = spark.createDataFrame(files.collectAsList(), files.schema());

    for (String query : QUERIES) {
      assertThat(rowsOf(files, query)).as(query).isNotEmpty().isEqualTo(rowsOf(whole, query));
    }
  }

  @Test
  void aFlawInAnUnusedFieldStillMakesAJsonRecordMalformed(@TempDir Path folder) throws Exception {
    String flawed = "{\"s\":{\"a\":2,\"b\":\"x\"}}";
    String path =
        Files.write(folder.resolve("t.json"), List.of("{\"s\":{\"a\":1,\"b\":2}}", flawed))
            .toString();
    String schema = "s struct<a: int, b: int>";
    Dataset<Row> dropping = spark.read().schema(schema).option("mode", "DROPMALFORMED").json(path);
    Dataset<Row> failing = spark.read().schema(schema).option("mode", "FAILFAST").json(path);
    Dataset<Row> marking = spark.read().schema(schema + ", _corrupt_record string").json(path);

    assertThat(rowsOf(dropping, "SELECT s.a FROM t")).containsExactly("[1]");
    assertThatThrownBy(() -> rowsOf(failing, "SELECT s.a FROM t")).hasMessageContaining("t.json");
    assertThat(rowsOf(marking, "SELECT s.a, _corrupt_record FROM t"))
        .containsExactly("[1,null]", "[2," + flawed + "]");
  }
}
