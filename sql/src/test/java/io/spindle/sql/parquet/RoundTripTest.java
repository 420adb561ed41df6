package io.spindle.sql.parquet;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.not;
import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.sql.file.RandomRows;
import io.spindle.sql.file.Schemas;
import io.spindle.sql.file.WithSession;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest extends WithSession {
  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 12));
  }

  private void write(List<Row> rows, StructType schema, RandomRows random) {
    spark.conf().set("spindle.sql.batchSize", random.pick(List.of("7", "100", "4096")));
    spark.conf().set("spark.sql.parquet.writeLegacyFormat", random.pick(List.of("true", "false")));
    spark
        .conf()
        .set(
            "spark.sql.parquet.outputTimestampType",
            random.pick(List.of("INT96", "TIMESTAMP_MICROS")));
    spark
        .createDataFrame(rows, schema)
        .write()
        .option(
            "compression", random.pick(List.of("none", "snappy", "zstd", "gzip", "lz4", "lz4_raw")))
        .option("parquet.block.size", random.pick(List.of("20k", "128m")))
        .option("parquet.page.size", random.pick(List.of("300", "1m")))
        .option("parquet.page.row.count.limit", random.pick(List.of("33", "200", "20000")))
        .option("parquet.enable.dictionary", random.pick(List.of(true, true, false)))
        .parquet(table);
    spark.conf().set("spindle.sql.batchSize", random.pick(List.of("13", "100", "4096")));
    spark.conf().set("spark.sql.files.maxPartitionBytes", random.pick(List.of("30k", "128m")));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyTypeComesBackInOrderHoweverItIsPagedAndSplit(long seed) {
    RandomRows random = new RandomRows(seed);
    StructType schema = random.schema(5);
    List<Row> rows = random.rows(schema, random.pick(List.of(1, 700, 2000)));
    write(rows, schema, random);

    assertThat(spark.read().parquet(table).schema()).isEqualTo(schema);
    assertThat(stored()).isEqualTo(RandomRows.describe(rows));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void skippingAndLateDecodingNeverChangeAResult(long seed) {
    RandomRows random = new RandomRows(seed);
    StructType schema = random.schema(2);
    List<Row> rows = random.rows(schema, 800);
    write(rows, schema, random);

    Dataset<Row> inMemory = spark.createDataFrame(rows, schema);
    Dataset<Row> inFiles = spark.read().parquet(table);
    for (int i = 0; i < 25; i++) {
      Column left = condition(rows, schema, random);
      Column right = condition(rows, schema, random);
      Column filter =
          random.pick(
              List.of(
                  left,
                  not(left),
                  left.and(right),
                  left.or(right),
                  not(left.or(right)),
                  not(left.and(right))));
      assertThat(rows(inFiles.where(filter)))
          .as("%s", filter)
          .isEqualTo(rows(inMemory.where(filter)));
    }
  }

  private static Column condition(List<Row> rows, StructType schema, RandomRows random) {
    int index = random.pick(IntStream.range(0, schema.size() - 2).boxed().toList());
    Column column = col("c" + index);
    Supplier<Column> values =
        () -> lit(random.pick(rows).get(index)).cast(schema.fields()[index].dataType());
    Column value = values.get();
    return random.pick(
        List.of(
            column.equalTo(value),
            column.notEqual(value),
            column.lt(value),
            column.leq(value),
            column.gt(value),
            column.geq(value),
            column.eqNullSafe(value),
            column.isNull(),
            column.isin(value, values.get())));
  }

  @Test
  void idsOfEveryWidthComeBack() {
    Dataset<Row> numbers =
        spark
            .range(0, 400_000, 1, 1)
            .select(
                IntStream.rangeClosed(1, 17)
                    .mapToObj(bits -> expr("id div 3 * 7919 % " + (1 << bits)).as("w" + bits))
                    .toArray(Column[]::new));
    numbers.write().option("parquet.page.size", "8m").parquet(table);

    String[] sums =
        IntStream.rangeClosed(1, 17)
            .mapToObj(bits -> "sum(w%d * w17)".formatted(bits))
            .toArray(String[]::new);
    for (String filter : List.of("true", "w5 < 3")) {
      assertThat(rows(spark.read().parquet(table).where(filter).selectExpr(sums)))
          .isEqualTo(rows(numbers.where(filter).selectExpr(sums)));
    }
  }

  @Test
  void intervalsVoidAndCommentsComeBack() {
    Dataset<Row> written =
        spark
            .sql(
                "SELECT INTERVAL '1-2' YEAR TO MONTH AS months, INTERVAL '3' HOUR AS hours, NULL AS nothing")
            .select(
                col("months")
                    .as("months", new MetadataBuilder().putString("comment", "why").build()),
                col("hours"),
                col("nothing"));
    written.write().parquet(table);

    assertThat(spark.read().parquet(table).schema()).isEqualTo(Schemas.nullable(written.schema()));
    assertThat(stored()).containsExactly("[P1Y2M,PT3H,null]");
  }
}
