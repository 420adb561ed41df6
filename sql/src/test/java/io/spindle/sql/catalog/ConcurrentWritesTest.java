package io.spindle.sql.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConcurrentWritesTest {
  private static final int WRITERS = 3;
  private static final int ROUNDS = 8;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  @TempDir Path warehouse;
  private SparkSession spark;

  @BeforeEach
  void start() {
    spark =
        SparkSession.builder()
            .master("local[3]")
            .config("spark.sql.warehouse.dir", warehouse.toString())
            .getOrCreate();
  }

  @AfterEach
  void stop() {
    threads.shutdown();
    spark.stop();
  }

  /** Gives the failures. */
  private List<Throwable> race(IntConsumer writer) {
    CyclicBarrier start = new CyclicBarrier(WRITERS);
    List<CompletableFuture<Throwable>> writers = new ArrayList<>();
    for (int i = 0; i < WRITERS; i++) {
      int number = i;
      writers.add(
          CompletableFuture.supplyAsync(
              () ->
                  catchThrowable(
                      () -> {
                        start.await();
                        writer.accept(number);
                      }),
              threads));
    }
    return writers.stream().map(CompletableFuture::join).filter(Objects::nonNull).toList();
  }

  private static String rowsOf(int writer) {
    return "SELECT %d AS writer, id %% 4 AS p FROM range(0, 40, 1, 3)".formatted(writer);
  }

  private String folder() {
    return warehouse.resolve("t").toString();
  }

  private static void assertOneWritersRows(Dataset<Row> table) {
    assertThat(table.selectExpr("count(*)", "count(DISTINCT writer)").first())
        .hasToString("[40,1]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"static", "dynamic"})
  void oneOfSeveralOverwritesWinsWhole(String mode) {
    spark.conf().set("spark.sql.sources.partitionOverwriteMode", mode);
    spark.sql("CREATE TABLE t (writer INT) PARTITIONED BY (p BIGINT)");
    for (int round = 0; round < ROUNDS; round++) {
      assertThat(race(writer -> spark.sql("INSERT OVERWRITE t " + rowsOf(writer)))).isEmpty();
      assertOneWritersRows(spark.table("t"));
      assertThat(
              race(
                  writer ->
                      spark
                          .sql(rowsOf(writer))
                          .write()
                          .mode("overwrite")
                          .partitionBy("p")
                          .parquet(folder())))
          .isEmpty();
      assertOneWritersRows(spark.read().parquet(folder()));
    }
    assertThat(warehouse.resolve("t/_spindle-writes")).doesNotExist();
  }

  @Test
  void aPartitionAtItsOwnLocationIsLockedThereToo(@TempDir Path own) {
    spark.sql("CREATE TABLE t (writer INT, p BIGINT) PARTITIONED BY (q INT)");
    spark.sql("ALTER TABLE t ADD PARTITION (q = 1) LOCATION '" + own + "'");
    for (int round = 0; round < 2 * ROUNDS; round++) {
      assertThat(
              race(
                  writer -> {
                    if (writer == 0) {
                      spark.sql("INSERT OVERWRITE t PARTITION (q = 1) " + rowsOf(writer));
                    } else {
                      spark.sql(rowsOf(writer)).write().mode("overwrite").parquet(own.toString());
                    }
                  }))
          .isEmpty();
      assertOneWritersRows(spark.table("t"));
    }
  }

  @Test
  void oneOfSeveralCreationsWinsAndTheOthersSaySo() {
    for (int round = 0; round < ROUNDS; round++) {
      assertThat(
              race(writer -> spark.sql("CREATE TABLE t PARTITIONED BY (p) AS " + rowsOf(writer))))
          .hasSize(WRITERS - 1)
          .allSatisfy(
              failure -> assertThat(failure).hasMessageContaining("TABLE_OR_VIEW_ALREADY_EXISTS"));
      assertOneWritersRows(spark.table("t"));
      spark.sql("DROP TABLE t");

      assertThat(race(writer -> spark.sql(rowsOf(writer)).write().parquet(folder() + "x")))
          .hasSize(WRITERS - 1)
          .allSatisfy(failure -> assertThat(failure).hasMessageContaining("PATH_ALREADY_EXISTS"));
      assertOneWritersRows(spark.read().parquet(folder() + "x"));
      spark.state().tables().storage().delete("file:" + folder() + "x");
    }
  }

  @Test
  void aReadSeesEachAppendWholeOrNotAtAll() {
    spark.sql("CREATE TABLE t USING csv PARTITIONED BY (p) AS " + rowsOf(0));
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    List<Supplier<Long>> readers =
        List.of(
            () -> spark.table("t").count(),
            () -> spark.read().text(folder()).count(),
            () -> spark.read().text(folder() + "/*").count(),
            () -> context.textFile(folder() + "/p=*").count());
    CompletableFuture<List<Throwable>> appends =
        CompletableFuture.supplyAsync(
            () ->
                race(
                    writer -> {
                      for (int round = 0; round < ROUNDS; round++) {
                        spark.sql(
                            "INSERT INTO t SELECT writer, p + %d FROM (%s)"
                                .formatted(round, rowsOf(writer)));
                      }
                    }),
            threads);
    do {
      readers.forEach(reader -> assertThat(reader.get() % 40).isZero());
    } while (!appends.isDone());

    assertThat(appends.join()).isEmpty();
    readers.forEach(reader -> assertThat(reader.get()).isEqualTo(40 + 40 * WRITERS * ROUNDS));
  }

  @Test
  void overwritingOnePartitionDoesNotDisturbReadsOfAnother() {
    spark.sql("CREATE TABLE t PARTITIONED BY (p) AS " + rowsOf(0));
    CompletableFuture<Void> overwrites =
        CompletableFuture.runAsync(
            () -> {
              for (int round = 0; round < 3 * ROUNDS; round++) {
                spark.sql("INSERT OVERWRITE t PARTITION (p = 0) VALUES (7)");
              }
            },
            threads);
    do {
      assertThat(spark.table("t").where("p = 2").count()).isEqualTo(10);
      assertThat(spark.read().schema("writer INT").parquet(folder()).where("p = 2").count())
          .isEqualTo(10);
      assertThat(spark.read().parquet(folder()).where("p = 2").count()).isEqualTo(10);
    } while (!overwrites.isDone());
    overwrites.join();
  }
}
