package io.spindle.sql.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.sql.file.WithSession;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaChangeTest extends WithSession {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "7Y | BIGINT | 7",
        "7 | DOUBLE | 7.0",
        "7 | DECIMAL(12, 2) | 7.00",
        "1.5F | DOUBLE | 1.5",
        "1.25BD | DECIMAL(30, 4) | 1.2500",
        "DATE '2024-02-29' | TIMESTAMP_NTZ | 2024-02-29T00:00",
        "array(7) | ARRAY<BIGINT> | [7]"
      })
  void aNarrowerTypeIsWidened(String value, String type, String expected) {
    writing("SELECT " + value + " AS x").parquet(table);

    assertThat(rows(spark.read().schema("x " + type).parquet(table).where("x = " + value)))
        .containsExactly("[" + expected + "]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "3000000000 | INT",
        "40000 | SMALLINT",
        "7L | DOUBLE",
        "1.25BD | DECIMAL(10, 1)",
        "1.25BD | INT",
        "7 | DECIMAL(9, 0)",
        "7 | STRING",
        "7L | DATE",
        "TIMESTAMP '2024-01-01 00:00:00' | INT",
        "array(7) | INT",
        "7 | ARRAY<INT>"
      })
  void aTypeThatCouldLoseValuesIsRefusedEvenWhenCorruptFilesAreIgnored(String value, String type)
      throws IOException {
    writing("SELECT " + value + " AS x").parquet(table);

    assertThatThrownBy(
            () ->
                rows(
                    spark
                        .read()
                        .option("ignoreCorruptFiles", true)
                        .schema("x " + type)
                        .parquet(table)))
        .hasMessageContainingAll(dataFiles().get(0).toString(), "`x`", "cannot be read as");
  }

  @Test
  void namesMatchInAnyCaseAndWhatIsMissingIsNull() {
    writing(
            "SELECT id AS Key, if(id = 0, NULL, named_struct('A', 1, 'b', 2)) AS s, array(named_struct('a', 1)) AS l FROM range(2)")
        .parquet(table);

    assertThat(
            rows(
                spark
                    .read()
                    .schema(
                        "KEY BIGINT, gone STRING, s STRUCT<c: INT, a: INT>, l ARRAY<STRUCT<z: INT>>")
                    .parquet(table)
                    .where("gone IS NULL")))
        .containsExactly("[0,null,null,[[null]]]", "[1,null,[null,1],[[null]]]");
  }

  @Test
  void mergingTakesEveryColumnAtItsWidest() {
    writing("SELECT 1 AS id, named_struct('a', 1) AS s").parquet(table + "/p=1");
    writing("SELECT 2L AS id, named_struct('b', 'x') AS s, true AS extra").parquet(table + "/p=2");

    assertThat(rows(spark.read().option("mergeSchema", true).parquet(table)))
        .containsExactly("[1,[1,null],null,1]", "[2,[null,x],true,2]");

    writing("SELECT 'three' AS id").parquet(table + "/p=3");
    assertThatThrownBy(() -> spark.read().option("mergeSchema", true).parquet(table))
        .hasMessageContainingAll("CANNOT_MERGE_SCHEMAS", "`id`", "p=3");
  }
}
