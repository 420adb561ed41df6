package io.spindle.sql.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.sql.file.WithSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JdbcTest extends WithSession {
  private static Postgres server;
  private final Properties none = new Properties();

  @BeforeAll
  static void startServer(@TempDir Path home) throws IOException {
    server = new Postgres(home);
  }

  @AfterAll
  static void stopServer() throws IOException {
    server.close();
  }

  private Dataset<Row> read(String name) {
    return spark.read().jdbc(server.url(), name, none);
  }

  private static void execute(String sql) throws java.sql.SQLException {
    try (java.sql.Connection connection = java.sql.DriverManager.getConnection(server.url());
        java.sql.Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Test
  void everyTypeComesBack() {
    spark.conf().set("spark.sql.session.timeZone", "Asia/Kolkata");
    Dataset<Row> written =
        spark.sql(
            "SELECT true `a\"; b`, 1S s, 2 i, 3L l, 1.5F f, 2.5D d, 12345678901234567890.123 m, 'é''--' t, X'00ff' y, DATE '2024-02-29' day, TIMESTAMP '2024-01-02 03:04:05.123456' ts, array(1, NULL) ints, array('x') texts");
    written = written.unionByName(spark.sql("SELECT 7 i"), true);
    written.write().jdbc(server.url(), "types", none);
    assertThat(read("types").schema().simpleString()).isEqualTo(written.schema().simpleString());
    assertThat(rows(read("types"))).containsExactlyInAnyOrderElementsOf(rows(written));
    assertThat(
            read("types")
                .where(
                    "t = 'é''--' AND day > '2024-01-01' AND ts <= '2024-01-02 03:04:05.123456' AND i IN (1, 2) AND m > 1")
                .count())
        .isEqualTo(1);
    assertThat(rows(read("(SELECT TIMESTAMP '2024-01-01 05:30' local) q")))
        .containsExactly("[2024-01-01T00:00:00Z]");
  }

  @Test
  void partitionsCoverEveryRowAndFiltersRunInTheDatabase() throws Exception {
    execute(
        "CREATE TABLE numbers AS SELECT nullif(n, 5) n FROM generate_series(0, 999) n; CREATE VIEW inverses AS SELECT n, 1000 / n inverse FROM numbers");
    Dataset<Row> parts = spark.read().jdbc(server.url(), "numbers", "N", 100, 200, 7, none);
    assertThat(parts.javaRDD().getNumPartitions()).isEqualTo(7);
    assertThat(rows(parts.selectExpr("count(*)", "sum(n)"))).containsExactly("[1000,499495]");
    assertThat(
            spark
                .read()
                .jdbc(server.url(), "numbers", new String[] {"n < 2", "n = 9 OR n = 8"}, none)
                .count())
        .isEqualTo(4);
    // The database would divide by zero in a row that it was asked for.
    assertThat(rows(read("inverses").where("n = 500"))).containsExactly("[500,2]");
  }

  @Test
  void aFailedOverwriteLosesNothingAndATableCanReplaceItself() throws Exception {
    spark.range(10).write().jdbc(server.url(), "kept", none);
    assertThatThrownBy(() -> spark.range(1).write().jdbc(server.url(), "kept", none))
        .hasMessageContaining("ALREADY_EXISTS");
    assertThatThrownBy(
            () ->
                spark
                    .range(0, 100, 1, 4)
                    .selectExpr("1 DIV (id - 99) id")
                    .write()
                    .mode("overwrite")
                    .jdbc(server.url(), "kept", none))
        .hasMessageContaining("DIVIDE_BY_ZERO");
    read("kept")
        .where("id < 3")
        .write()
        .mode("overwrite")
        .option("numPartitions", 1)
        .jdbc(server.url(), "kept", none);
    spark.sql("SELECT 7 ID").write().mode("append").jdbc(server.url(), "kept", none);
    assertThat(rows(read("kept"))).containsExactlyInAnyOrder("[0]", "[1]", "[2]", "[7]");
    execute("ALTER TABLE kept ADD PRIMARY KEY (id)");
    assertThatThrownBy(
            () ->
                spark
                    .sql("SELECT 1 id FROM range(2)")
                    .write()
                    .mode("overwrite")
                    .option("truncate", true)
                    .jdbc(server.url(), "kept", none))
        .hasMessageContaining("duplicate key");
    assertThat(read("kept").count()).isEqualTo(4);
    assertThat(read("pg_tables").where("tablename LIKE 'spindle%'").count()).isZero();
  }
}
