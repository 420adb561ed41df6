package io.spindle.sql.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A fresh session and an empty folder for each test. */
public abstract class WithSession {
  private static SparkSession root;

  protected SparkSession spark;
  protected Path folder;

  /** A path in the folder that nothing is at. */
  protected String table;

  @BeforeAll
  static void start() {
    root =
        SparkSession.builder()
            .master("local[2]")
            .appName("files")
            .config("spark.sql.datetime.java8API.enabled", true)
            .config("spark.sql.session.timeZone", "UTC")
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    root.stop();
  }

  @BeforeEach
  void prepare(@TempDir Path directory) {
    spark = root.newSession();
    folder = directory;
    table = directory.resolve("table").toString();
  }

  protected List<String> rows(Dataset<Row> rows) {
    return RandomRows.describe(rows.collectAsList());
  }

  protected List<String> stored() {
    return rows(spark.read().parquet(table));
  }

  protected DataFrameWriter<Row> writing(String query) {
    return spark.sql(query).coalesce(1).write();
  }

  /** Every file below the folder, hidden ones too. */
  protected List<Path> allFiles() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  protected List<Path> dataFiles() throws IOException {
    return allFiles().stream().filter(file -> file.toString().endsWith(".parquet")).toList();
  }
}
