package io.spindle.sql.execute;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Seeded tables of ints with nulls and repeats, and sessions that run them in awkward ways. */
final class RandomTables {
  private RandomTables() {}

  /** Rows of {@code width} values, the first of which is the row's number. */
  static List<List<Integer>> rows(Random random, int count, int width, int distinct) {
    List<List<Integer>> rows = new ArrayList<>();
    for (int number = 0; number < count; number++) {
      List<Integer> row = new ArrayList<>(List.of(number));
      while (row.size() < width) {
        int kind = random.nextInt(10);
        row.add(
            kind == 0
                ? null
                : kind < 3 ? Integer.valueOf(1) : Integer.valueOf(random.nextInt(distinct) - 2));
      }
      rows.add(row);
    }
    return rows;
  }

  static void register(
      SparkSession spark, String name, List<List<Integer>> rows, String... columns) {
    StructType schema = new StructType();
    for (String column : columns) {
      schema = schema.add(column, DataTypes.IntegerType);
    }
    spark
        .createDataFrame(
            rows.stream().map(row -> RowFactory.create(row.toArray())).toList(), schema)
        .createOrReplaceTempView(name);
  }

  /** A session with a random batch size, memory limit, join strategy and partition size. */
  static SparkSession session(SparkSession spark, Random random) {
    SparkSession session = spark.newSession();
    session.conf().set("spindle.sql.batchSize", pick(random, "2", "7", "64", "4096"));
    session.conf().set("spindle.sql.operatorMemory", pick(random, "2k", "20k", "1g"));
    session
        .conf()
        .set(
            "spindle.sql.join.strategy",
            pick(random, "auto", "broadcast", "shuffle_hash", "merge"));
    session
        .conf()
        .set("spark.sql.adaptive.advisoryPartitionSizeInBytes", pick(random, "300", "64m"));
    return session;
  }

  static String pick(Random random, String... options) {
    return options[random.nextInt(options.length)];
  }

  /** The result's values as text, so that ints and longs compare equal. */
  static List<String> run(SparkSession spark, String query) {
    return spark.sql(query).collectAsList().stream().map(row -> row.mkString(",")).toList();
  }

  static String text(List<?> values) {
    return values.stream().map(String::valueOf).collect(joining(","));
  }
}
