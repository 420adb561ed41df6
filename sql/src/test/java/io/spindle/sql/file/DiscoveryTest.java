package io.spindle.sql.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscoveryTest extends WithSession {
  private void put(String... folders) {
    for (int i = 0; i < folders.length; i++) {
      writing("SELECT " + i + " AS id").mode("append").parquet(table + "/" + folders[i]);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1,02,int",
    "1,3000000000,bigint",
    "1,1.5,double",
    "3000000000,1.5,string",
    "1,99999999999999999999,'decimal(20,0)'",
    "2024-02-29,__HIVE_DEFAULT_PARTITION__,date",
    "2024-02-29,2024-02-29 10%3A00%3A00,timestamp",
    "2024-02-29,2024-02-30,string",
    "1,one,string",
    "1d,2f,string"
  })
  void aPartitionColumnGetsTheTypeOfItsValues(String first, String second, String type) {
    put("p=" + first, "p=" + second);

    assertThat(spark.read().parquet(table).schema().simpleString())
        .isEqualTo("struct<id:int,p:" + type + ">");
  }

  @Test
  void aDeclaredTypeKeepsTheTextAndRefusesWhatDoesNotFit() {
    put("p=007");

    assertThat(rows(spark.read().schema("p STRING, id INT").parquet(table)))
        .containsExactly("[0,007]");
    assertThatThrownBy(() -> spark.read().schema("id INT, p BOOLEAN").parquet(table))
        .hasMessageContainingAll("p=007", "BOOLEAN");
  }

  @Test
  void partitionsThatFailTheFilterAreNotOpened() throws IOException {
    put("y=1/m=1", "y=1/m=2", "y=2/m=1");
    Dataset<Row> all = spark.read().parquet(table);
    Files.delete(dataFiles().get(0));

    assertThat(rows(all.where("y + m = 3"))).containsExactly("[1,1,2]", "[2,2,1]");
    assertThat(rows(all.where("y = 9 AND m = 9"))).isEmpty();
  }

  @Test
  void patternsAndBasePathChooseTheFilesAndTheColumns() {
    put("y=1/m=1", "y=1/m=2", "y=2/m=1");

    assertThat(rows(spark.read().parquet(table + "/y=1"))).containsExactly("[0,1]", "[1,2]");
    assertThat(rows(spark.read().parquet(table + "/*/m={1,3}"))).containsExactly("[0]", "[2]");
    assertThat(rows(spark.read().option("basePath", table).parquet(table + "/y=*/m=1")))
        .containsExactly("[0,1,1]", "[2,2,1]");
    assertThatThrownBy(() -> spark.read().parquet(table + "/y=*"))
        .hasMessageContainingAll("CONFLICTING_DIRECTORY_STRUCTURES", "basePath");
    assertThatThrownBy(() -> spark.read().parquet(table + "/z*"))
        .hasMessageContaining("PATH_NOT_FOUND");
  }

  @Test
  void hiddenEmptyAndFilteredFilesAreLeftOut() throws IOException {
    put("", "_temporary", ".cache", "nested/deeper");
    Files.createFile(Path.of(table, "empty.parquet"));
    assertThat(rows(spark.read().option("recursiveFileLookup", false).parquet(table)))
        .containsExactly("[0]");

    Files.writeString(Path.of(table, "notes.txt"), "Not Parquet at all.");
    assertThat(
            rows(
                spark
                    .read()
                    .option("recursiveFileLookup", true)
                    .option("pathGlobFilter", "*.parquet")
                    .parquet(table)))
        .containsExactly("[3]", "[0]");
  }

  @Test
  void filesBesidePartitionsAreRefusedRatherThanDropped() {
    put("", "p=1");

    assertThatThrownBy(this::stored)
        .hasMessageContainingAll("CONFLICTING_PARTITION_COLUMN_NAMES", "p=1");
  }

  @Test
  void aFolderWithoutFilesNeedsASchema() {
    assertThatThrownBy(() -> spark.read().parquet(folder.toString()))
        .hasMessageContaining("UNABLE_TO_INFER_SCHEMA");
    assertThat(spark.read().schema("id INT").parquet(folder.toString()).count()).isZero();
  }

  @Test
  void smallFilesArePackedAndOneRowGroupIsShared() {
    spark.range(0, 40, 1, 40).write().parquet(table);
    assertThat(spark.read().parquet(table).javaRDD().getNumPartitions()).isEqualTo(2);

    spark
        .range(0, 400_000, 1, 1)
        .write()
        .option("compression", "none")
        .mode("overwrite")
        .parquet(table);
    assertThat(spark.read().parquet(table).javaRDD().glom().map(List::size).collect())
        .hasSize(2)
        .allMatch(size -> Math.abs(size - 200_000) < 2000);
  }

  @Test
  void formatsThatDoNotExistYetFailByName() {
    assertThatThrownBy(() -> spark.read().xml(table)).hasMessageContaining("xml is not supported");
    assertThatThrownBy(() -> writing("SELECT 1").format("parkay").save(table))
        .hasMessageContainingAll("DATA_SOURCE_NOT_FOUND", "parkay");
  }
}
