package com.example.bench.tpch;


import com.example.bench.Run;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Generates the tables, or runs the 22 queries with their validation parameters.
 *
 * <p>The arguments are a directory, a scale, and steps. The step {@code generate} writes the
 * tables. The step {@code rows} prints {@code ROW query row} for each row of each result. The step
 * {@code time} prints {@code RESULT query nanoseconds digest} for each query.
 */
public final class Tpch {

  private final SparkSession spark;
  private final String directory;
  private final BigDecimal scale;
  private boolean registered;

  private Tpch(SparkSession spark, String directory, BigDecimal scale) {
    this.spark = spark;
    this.directory = directory;
    this.scale = scale;
  }

  public static void main(String[] args) throws IOException {
    SparkSession spark = SparkSession.builder().appName("TPC-H").getOrCreate();
    try {
      JavaSparkContext sc = JavaSparkContext.fromSparkContext(spark.sparkContext());
      sc.setLogLevel("WARN");
      Run.awaitExecutors(sc);
      Tpch tpch = new Tpch(spark, args[0], new BigDecimal(args[1]));
      for (String step : Arrays.asList(args).subList(2, args.length)) {
        switch (step) {
          case "generate" -> Tables.write(spark, args[0], Double.parseDouble(args[1]));
          case "rows" -> tpch.printRows();
          case "time" -> tpch.printTimes();
          default -> throw new IllegalArgumentException("There is no step named " + step);
        }
      }
    } finally {
      spark.stop();
    }
  }

  private void printRows() throws IOException {
    register();
    for (int query = 1; query <= Queries.COUNT; query++) {
      for (Row row : spark.sql(Queries.textOf(query, scale)).collectAsList()) {
        System.out.println("ROW q" + query + " " + row);
      }
    }
  }

  private void printTimes() throws IOException {
    register();
    for (int query = 1; query <= Queries.COUNT; query++) {
      String text = Queries.textOf(query, scale);
      long start = System.nanoTime();
      List<Row> rows = spark.sql(text).collectAsList();
      long nanos = System.nanoTime() - start;
      // Sorted, since some queries leave the order of ties open.
      int digest = rows.stream().map(Row::toString).sorted().toList().hashCode();
      System.out.printf("RESULT q%d %d %d:%x%n", query, nanos, rows.size(), digest);
    }
  }

  private void register() {
    if (!registered) {
      Queries.TABLES.forEach(
          name -> spark.read().parquet(directory + "/" + name).createOrReplaceTempView(name));
      registered = true;
    }
  }
}
