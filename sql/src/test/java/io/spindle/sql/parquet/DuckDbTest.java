package io.spindle.sql.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.sql.file.RandomRows;
import io.spindle.sql.file.WithSession;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuckDbTest extends WithSession {
  private Connection duck;

  @BeforeEach
  void connect() throws SQLException {
    duck = DriverManager.getConnection("jdbc:duckdb:");
    ask("SET autoinstall_known_extensions = false");
  }

  @AfterEach
  void disconnect() throws SQLException {
    duck.close();
  }

  private String ask(String sql) throws SQLException {
    try (Statement statement = duck.createStatement()) {
      if (!statement.execute(sql)) {
        return "";
      }
      try (ResultSet result = statement.getResultSet()) {
        return result.next() ? result.getString(1) : "";
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1,snappy,V1", "2,zstd,V2", "3,gzip,V2", "4,lz4_raw,V1", "5,uncompressed,V2"})
  void rowsSurviveAPassageThroughDuckDb(long seed, String codec, String version)
      throws SQLException {
    RandomRows random = new RandomRows(seed);
    StructType schema = random.schema(5);
    List<Row> rows = random.rows(schema, 3000);
    spark
        .createDataFrame(rows, schema)
        .write()
        .option("compression", codec)
        .option("parquet.page.row.count.limit", 500)
        .parquet(folder + "/ours");

    ask(
        "COPY (FROM '%s/ours/*.parquet') TO '%s' (FORMAT parquet, COMPRESSION %s, PARQUET_VERSION %s, ROW_GROUP_SIZE 2048)"
            .formatted(folder, table, codec, version));

    assertThat(spark.read().parquet(table).schema()).isEqualTo(schema);
    assertThat(withoutSignedZeros(stored()))
        .isEqualTo(withoutSignedZeros(RandomRows.describe(rows)));
  }

  /** DuckDB's dictionaries hold one zero for both. */
  private static List<String> withoutSignedZeros(List<String> rows) {
    return rows.stream().map(row -> row.replaceAll("-0\\.0\\b", "0.0")).toList();
  }

  @Test
  void duckDbSeesOurValuesAndSkipsNoneByOurStatistics() throws SQLException {
    writing(
            "SELECT id, CAST(id AS DECIMAL(30, 2)) - 500 AS money, CAST(id AS STRING) AS text, DATE '2024-02-29' AS day, array(id, NULL) AS pair FROM range(1000)")
        .option("parquet.block.size", 1000)
        .option("parquet.page.row.count.limit", 100)
        .parquet(table);

    assertThat(
            ask(
                "SELECT concat_ws(' ', id, money, text, day, pair::varchar) FROM '%s/*.parquet' WHERE money = -1 AND text = '499'"
                    .formatted(table)))
        .isEqualTo("499 -1.00 499 2024-02-29 [499, NULL]");
  }

  @Test
  void unsignedNumbersAndOtherUnitsGetTypesThatHoldThem() throws SQLException {
    ask(
        """
        COPY (SELECT 255::UTINYINT a, 65535::USMALLINT b, 4294967295::UINTEGER c, 18446744073709551615::UBIGINT d,
          TIMESTAMP_MS '1969-12-31 23:59:59.999' e, TIMESTAMP_NS '1969-12-31 23:59:59.999999999' f
          UNION ALL SELECT 1::UTINYINT, 1::USMALLINT, 1::UINTEGER, 1::UBIGINT, NULL, NULL) TO '%s' (FORMAT parquet)"""
            .formatted(table));

    assertThat(spark.read().parquet(table).schema().simpleString())
        .isEqualTo(
            "struct<a:smallint,b:int,c:bigint,d:decimal(20,0),e:timestamp_ntz,f:timestamp_ntz>");
    spark.conf().set("spindle.sql.parquet.truncateNanos", true);
    assertThat(rows(spark.read().parquet(table).where("c > 5 AND d > 5")))
        .containsExactly(
            "[255,65535,4294967295,18446744073709551615,1969-12-31T23:59:59.999,1969-12-31T23:59:59.999999]");
  }

  @Test
  void aNanThatTheBoundsLeaveOutIsStillFound() throws SQLException {
    ask(
        "COPY (FROM (VALUES (1.0::DOUBLE), ('NaN'::DOUBLE), (2.0::DOUBLE)) t(x)) TO '%s' (FORMAT parquet)"
            .formatted(table));

    assertThat(rows(spark.read().parquet(table).where("x > 5"))).containsExactly("[NaN]");
  }
}
