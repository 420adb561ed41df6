package com.example.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Tables in Parquet, and queries over them. */
public abstract class QuerySuite {
  private final String directory;
  private boolean registered;

  protected QuerySuite(String directory) {
    this.directory = directory;
  }

  protected abstract List<String> tables();

  protected abstract Dataset<Row> generate(SparkSession spark, String table);

  /** The texts by name, in the order to run them. */
  protected abstract Map<String, String> queries() throws IOException;

  /**
   * The step {@code generate} writes the tables. The step {@code rows} prints {@code ROW query row}
   * for each row of each result. The step {@code time} prints {@code RESULT query nanoseconds
   * digest} for each query.
   */
  public final void run(String appName, List<String> steps) throws IOException {
    SparkSession spark = SparkSession.builder().appName(appName).getOrCreate();
    try {
      JavaSparkContext sc = JavaSparkContext.fromSparkContext(spark.sparkContext());
      sc.setLogLevel("WARN");
      Run.awaitExecutors(sc);
      for (String step : steps) {
        switch (step) {
          case "generate" -> writeTables(spark);
          case "rows" -> printRows(spark);
          case "time" -> printTimes(spark);
          default -> throw new IllegalArgumentException("There is no step named " + step);
        }
      }
    } finally {
      spark.stop();
    }
  }

  private void writeTables(SparkSession spark) {
    for (String table : tables()) {
      generate(spark, table).write().mode("overwrite").parquet(directory + "/" + table);
    }
  }

  private void printRows(SparkSession spark) throws IOException {
    register(spark);
    for (Map.Entry<String, String> query : queries().entrySet()) {
      for (Row row : spark.sql(query.getValue()).collectAsList()) {
        System.out.println("ROW " + query.getKey() + " " + textOf(row));
      }
    }
  }

  private void printTimes(SparkSession spark) throws IOException {
    register(spark);
    for (Map.Entry<String, String> query : queries().entrySet()) {
      long start = System.nanoTime();
      List<Row> rows = spark.sql(query.getValue()).collectAsList();
      long nanos = System.nanoTime() - start;
      // Sorted, since some queries leave the order of ties open.
      int digest = rows.stream().map(QuerySuite::textOf).sorted().toList().hashCode();
      System.out.printf("RESULT %s %d %d:%x%n", query.getKey(), nanos, rows.size(), digest);
    }
  }

  private static String textOf(Row row) {
    StringJoiner text = new StringJoiner(",", "[", "]");
    for (int i = 0; i < row.length(); i++) {
      text.add(
          row.get(i) instanceof Double number
              ? Digests.rounded(number)
              : String.valueOf(row.get(i)));
    }
    return text.toString();
  }

  private void register(SparkSession spark) {
    if (!registered) {
      tables()
          .forEach(
              name -> spark.read().parquet(directory + "/" + name).createOrReplaceTempView(name));
      registered = true;
    }
  }
}
