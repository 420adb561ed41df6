package io.spindle.sql.execute;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A cancelled query gives its slot back, however long one row or batch would have taken. */
class CancellationTest {
  private static volatile CountDownLatch started;
  private static SparkSession spark;

  @BeforeAll
  static void start() {
    spark = SparkSession.builder().master("local[1]").getOrCreate();
    spark
        .udf()
        .register(
            "started",
            (UDF1<Long, Long>)
                id -> {
                  started.countDown();
                  return id;
                },
            DataTypes.LongType);
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  @ParameterizedTest
  @Timeout(value = 8, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ValueSource(
      strings = {
        "aggregate(sequence(id, 99999), 0L, (a, x) -> a + aggregate(sequence(x, 99999), 0L, (b, y) -> b + y))",
        "array_sort(sequence(id, 99999), (a, b) -> int(aggregate(sequence(a, 99999), 0L, (s, y) -> s + y) % 2))",
        "aggregate(sequence(id, 99999), 0, (a, x) -> size(filter(sequence(x, 999999), y -> y % 3 = a)))",
        "array_distinct(transform(sequence(id, 99999), x -> levenshtein(repeat(string(x), 999), repeat('ab', 999))))",
        "concat(repeat('a', 70), id) RLIKE '^(.*a){25}$'",
        "regexp_replace(concat(repeat('a', 70), id), '(.*a){25}$', '')",
        "regexp_extract(concat(repeat('a', 70), id), '.*a.*a.*a.*a.*a.*a.*a.*a.*a.*a.*a.*a.*ab', 0)",
        "split(concat(repeat('a', 70), id), '(.*a){25}$')",
        "concat(repeat('a', 70), id) LIKE concat(repeat('%a_', 20), 'b%')",
        "levenshtein(repeat(string(id), 999999), repeat('ab', 999999))"
      })
  void aLongExpressionStops(String expression) throws Exception {
    started = new CountDownLatch(1);
    CompletableFuture<?> query =
        CompletableFuture.runAsync(
            () ->
                spark
                    .sql("SELECT " + expression + " FROM (SELECT started(id) AS id FROM range(1))")
                    .collectAsList());
    started.await();
    Thread.sleep(100);
    spark.sparkContext().cancelAllJobs();
    query.handle((rows, failure) -> failure).get();
    assertThat(spark.range(3).count()).as("the next job, which needs the only slot").isEqualTo(3);
  }
}
