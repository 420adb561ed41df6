package io.spindle.sql.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A read with no options finds every value, column and file that was written. */
class NothingLostTest extends WithSession {
  @Test
  void aPartitionValueComesBackAsItWasWritten() {
    writing("SELECT 1 AS id, '2024' AS year, '00420' AS zip, 1.10 AS price")
        .partitionBy("year", "zip", "price")
        .parquet(table);
    assertThat(spark.read().parquet(table).schema().simpleString())
        .isEqualTo("struct<id:int,year:int,zip:string,price:decimal(3,2)>");
    assertThat(stored()).containsExactly("[1,2024,00420,1.10]");
    assertThat(rows(spark.read().parquet(table + "/year=2024"))).containsExactly("[1,00420,1.10]");
    assertThat(rows(spark.read().option("basePath", table).parquet(table + "/*/zip=00420")))
        .isEqualTo(stored());
  }

  @Test
  void valuesOfSeveralWritesDoNotChangeEachOther() {
    writing("SELECT 1 AS id, '1' AS version").partitionBy("version").parquet(table + "/day=1");
    writing("SELECT 2 AS id, '1.5' AS version").partitionBy("version").parquet(table + "/day=2");
    assertThat(stored()).containsExactly("[1,1,1]", "[2,2,1.5]");
  }

  @Test
  void aPatternFindsHiddenFoldersOnlyIfItAsksForThem() {
    writing("SELECT 1 AS id").parquet(table + "/_raw1");
    writing("SELECT 2 AS id").parquet(table + "/done");
    assertThat(rows(spark.read().parquet(table + "/_raw*"))).containsExactly("[1]");
    assertThat(rows(spark.read().parquet(table + "/*"))).containsExactly("[2]");
  }

  @Test
  void foldersThatOthersNamedAreReadAsOnSpark() {
    writing("SELECT 1 AS id").parquet(table + "/month=01");
    assertThat(stored()).containsExactly("[1,1]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc"})
  void aColumnOrFieldThatTheFirstFileLacksIsRead(String format) {
    writing("SELECT 1 AS a, named_struct('x', 1) AS s").format(format).save(table + "/p=1");
    writing("SELECT 2 AS a, named_struct('x', 2, 'y', 3) AS s, 'new' AS b")
        .format(format)
        .save(table + "/p=2");
    writing("SELECT 'other' AS a").format(format).save(table + "/p=3");

    assertThat(rows(spark.read().format(format).load(table).where("p < 3")))
        .containsExactly("[1,[1,null],null,1]", "[2,[2,3],new,2]");
    assertThat(spark.read().format(format).option("mergeSchema", false).load(table).columns())
        .containsExactly("a", "s", "p");
  }

  @Test
  void filesInASubfolderAreReadOrAskedAbout() throws IOException {
    writing("SELECT 1 AS id").parquet(table + "/a");
    assertThatThrownBy(this::stored).hasMessageContaining("AMBIGUOUS_SUBFOLDER");

    writing("SELECT 2 AS id").mode("append").parquet(table);
    assertThatThrownBy(this::stored).hasMessageContainingAll(table + "/a", "recursiveFileLookup");
    assertThat(rows(spark.read().option("recursiveFileLookup", false).parquet(table)))
        .containsExactly("[2]");
    spark.conf().set("spindle.sql.files.readSubfolders", true);
    assertThat(stored()).containsExactly("[1]", "[2]");
  }

  @Test
  void aSubfolderOfOtherKindsOfFilesIsNoPartOfTheTable() throws IOException {
    writing("SELECT 1 AS id").parquet(table);
    Files.writeString(Files.createDirectory(Path.of(table, "notes")).resolve("read-me.txt"), "hi");
    assertThat(stored()).containsExactly("[1]");
  }
}
