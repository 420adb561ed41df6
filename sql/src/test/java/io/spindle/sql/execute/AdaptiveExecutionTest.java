package io.spindle.sql.execute;

import static org.apache.spark.sql.functions.broadcast;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.StageInfo;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.StorageLevel;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the planner decides, as a program can see it: in partitions, stages and bytes. */
class AdaptiveExecutionTest {
  private static final BlockingQueue<Object> EVENTS = new LinkedBlockingQueue<>();
  private static SparkSession root;
  private SparkSession spark;

  @BeforeAll
  static void start() {
    root = SparkSession.builder().master("local[4]").appName("adaptive").getOrCreate();
    root.sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onStageCompleted(SparkListenerStageCompleted stage) {
                EVENTS.add(stage.stageInfo());
              }

              @Override
              public void onJobStart(SparkListenerJobStart job) {
                if (job.properties().containsKey("marker")) {
                  EVENTS.add("marker");
                }
              }
            });
  }

  @AfterAll
  static void stop() {
    root.stop();
  }

  @BeforeEach
  void newSession() {
    spark = root.newSession();
  }

  /** The stages that some work runs. */
  private List<StageInfo> stagesOf(Runnable work) throws InterruptedException {
    drainEvents();
    work.run();
    return drainEvents();
  }

  private List<StageInfo> drainEvents() throws InterruptedException {
    spark.sparkContext().setLocalProperty("marker", "yes");
    new JavaSparkContext(spark.sparkContext()).emptyRDD().count();
    spark.sparkContext().setLocalProperty("marker", null);
    List<StageInfo> stages = new ArrayList<>();
    for (Object event = EVENTS.take(); event instanceof StageInfo stage; event = EVENTS.take()) {
      stages.add(stage);
    }
    return stages;
  }

  private static long shuffledBytes(List<StageInfo> stages) {
    return stages.stream()
        .mapToLong(stage -> stage.taskMetrics().shuffleWriteMetrics().bytesWritten())
        .sum();
  }

  private static long spilledBytes(List<StageInfo> stages) {
    return stages.stream().mapToLong(stage -> stage.taskMetrics().diskBytesSpilled()).sum();
  }

  private static List<Integer> partitionSizes(Dataset<Row> rows) {
    return rows.javaRDD().glom().map(List::size).collect();
  }

  @Test
  void smallPartitionsAreReadTogetherUnlessThatIsTurnedOff() {
    spark.conf().set("spark.sql.shuffle.partitions", 7);
    Dataset<Row> counts = spark.range(1000).groupBy(expr("id % 100")).count();
    assertThat(partitionSizes(counts)).containsExactly(100);

    spark.conf().set("spark.sql.adaptive.coalescePartitions.enabled", false);
    assertThat(partitionSizes(counts.select("*"))).hasSize(7);
  }

  @Test
  void oneShufflePartitionIsNotSharedAmongTasks() {
    spark.conf().set("spark.sql.shuffle.partitions", 1);
    Dataset<Row> numbers = spark.range(0, 400_000, 1, 4).toDF();

    assertThat(numbers.groupBy(expr("id % 100000")).count().count()).isEqualTo(100_000);
    assertThat(numbers.selectExpr("count(*) OVER (PARTITION BY id % 2)").first().getLong(0))
        .isEqualTo(200_000);
  }

  /** After a failure such a side may come back with keys whose files the plan has left out. */
  @ParameterizedTest
  @CsvSource({"true, true", "rand() < 2, false"})
  void onlyRepeatableKeysChoosePartitionsInASubquery(
      String kept, boolean prunes, @TempDir Path folder) throws Exception {
    String path = folder.resolve("facts").toString();
    spark
        .range(0, 4000, 1, 1)
        .selectExpr("id", "int(id % 4) AS part")
        .write()
        .partitionBy("part")
        .parquet(path);
    spark.read().parquet(path).createOrReplaceTempView("facts");
    String query =
        "SELECT (SELECT max(facts.id) FROM facts JOIN (SELECT int(id) AS k FROM range(1) WHERE %s) ON part = k)"
            .formatted(kept);

    List<StageInfo> stages =
        stagesOf(() -> assertThat(spark.sql(query).first().getLong(0)).isEqualTo(3996));

    long read =
        stages.stream().mapToLong(stage -> stage.taskMetrics().inputMetrics().recordsRead()).sum();
    assertThat(read < 4000).as("%d rows read", read).isEqualTo(prunes);
  }

  @Test
  void repartitionAndCoalesceGiveWhatWasAskedFor() {
    Dataset<Row> numbers = spark.range(0, 1000, 1, 4).toDF();

    assertThat(partitionSizes(numbers.repartition(5))).containsExactly(200, 200, 200, 200, 200);
    assertThat(partitionSizes(numbers.coalesce(2))).containsExactly(500, 500);
    assertThat(partitionSizes(numbers.repartition(3, expr("id % 1"))))
        .containsExactlyInAnyOrder(1000, 0, 0);
    assertThat(partitionSizes(numbers.repartitionByRange(4, col("id"))))
        .hasSize(4)
        .allMatch(size -> size > 150 && size < 350);
  }

  @Test
  void aKeyWithMostOfTheRowsIsSharedAmongTasks() {
    spark.conf().set("spark.sql.autoBroadcastJoinThreshold", -1);
    Dataset<Row> facts =
        spark
            .range(0, 400_000, 1, 16)
            .selectExpr("IF(id % 10 < 9, 7, id % 1000) AS key", "id * id AS value");
    Dataset<Row> keys = spark.range(1000).toDF("key");

    List<Integer> sizes = partitionSizes(facts.join(keys, "key"));

    assertThat(sizes.stream().mapToInt(size -> size).sum()).isEqualTo(400_000);
    assertThat(sizes).allMatch(size -> size < 150_000);
  }

  @Test
  void aSideThatTurnsOutSmallIsBroadcast() throws Exception {
    spark.conf().set("spark.sql.autoBroadcastJoinThreshold", "100k");
    Dataset<Row> few =
        spark
            .range(1_000_000)
            .filter("id % 100000 <> id % 100001 + 1 AND id * id % 99991 < 3")
            .toDF("key");
    Dataset<Row> many = spark.range(3_000_000).selectExpr("id AS key", "id * id AS value");

    assertThat(
            shuffledBytes(
                stagesOf(
                    () ->
                        many.join(few, new String[] {"key"}, "left")
                            .agg(expr("max(value)"))
                            .collectAsList())))
        .isLessThan(10_000);
  }

  @Test
  void aHintedSideThatTurnsOutTooLargeIsShuffledInstead() throws Exception {
    spark.conf().set("spindle.sql.operatorMemory", "1m");
    Dataset<Row> large = spark.range(1).selectExpr("explode(sequence(0L, 299999L)) AS key");
    Dataset<Row> other = spark.range(400_000).toDF("key");

    List<StageInfo> stages =
        stagesOf(() -> assertThat(other.join(broadcast(large), "key").count()).isEqualTo(300_000));

    assertThat(spilledBytes(stages)).isPositive();
  }

  @Test
  void aJoinsKeysFilterTheOtherSideBeforeItsShuffle() throws Exception {
    Dataset<Row> totals = spark.range(2_000_000).groupBy(expr("id * 7919 % 500009 AS key")).count();
    Dataset<Row> wanted = spark.range(10).toDF("key");

    assertThat(
            shuffledBytes(
                stagesOf(() -> assertThat(totals.join(wanted, "key").collectAsList()).hasSize(10))))
        .isLessThan(10_000);
  }

  @Test
  void aJoinsKeysChooseTheOtherSidesPartitions(@TempDir Path folder) throws Exception {
    spark
        .range(300)
        .selectExpr("id", "'p' || id % 3 AS part")
        .coalesce(1)
        .write()
        .mode("overwrite")
        .partitionBy("part")
        .parquet(folder.toString());
    Dataset<Row> joined =
        spark
            .read()
            .parquet(folder.toString())
            .join(broadcast(spark.sql("SELECT 'p1' AS part")), "part");
    joined.count(); // Reads the statistics while every file is still there.
    try (Stream<Path> files = Files.list(folder.resolve("part=p2"))) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }

    assertThat(joined.collectAsList()).hasSize(100);
  }

  @Test
  void anAggregateThatIsUsedTwiceRunsOnce() throws Exception {
    spark
        .range(200_000)
        .groupBy(expr("id % 5000 AS key"))
        .agg(expr("sum(id) AS total"))
        .createOrReplaceTempView("totals");
    long once = shuffledBytes(stagesOf(() -> spark.table("totals").collectAsList()));

    List<StageInfo> twice =
        stagesOf(
            () ->
                assertThat(
                        spark
                            .sql(
                                "SELECT key FROM totals WHERE total = (SELECT max(total) FROM totals)")
                            .first()
                            .getLong(0))
                    .isEqualTo(4999));

    assertThat(shuffledBytes(twice)).isBetween(once, once * 3 / 2);
  }

  /** Trying every pair would take 10^11 steps. */
  @Test
  @org.junit.jupiter.api.Timeout(120)
  void aRangeJoinIsNotQuadraticEvenWithOneIntervalThatCoversAll() {
    spark.range(400_000).createOrReplaceTempView("points");
    spark
        .range(250_000)
        .selectExpr("id * 2 AS low", "IF(id = 0, 1000000, id * 2 + 1) AS high")
        .createOrReplaceTempView("spans");

    for (String held : List.of("points", "spans")) {
      assertThat(
              spark
                  .sql(
                      "SELECT /*+ BROADCAST(%s) */ count(*) FROM points JOIN spans ON id BETWEEN low AND high"
                          .formatted(held))
                  .first()
                  .getLong(0))
          .isEqualTo(2 * 400_000 - 2);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SELECT count(*) FROM (SELECT key, max(id) FROM t GROUP BY key)                  | 100003",
        "SELECT count(*) FROM t a FULL JOIN t b ON a.id = b.id + 5                       | 200005",
        "SELECT id FROM t ORDER BY string(id) OFFSET 199999                              | 99999",
        "SELECT max(n) FROM (SELECT count(id) OVER (ORDER BY key, id) AS n FROM t)       | 200000"
      })
  void everyOperatorSpills(String query, long expected) throws Exception {
    spark.conf().set("spindle.sql.operatorMemory", "200k");
    spark.range(200_000).selectExpr("id", "id * 7919 % 100003 AS key").createOrReplaceTempView("t");

    assertThat(
            spilledBytes(
                stagesOf(
                    () -> assertThat(spark.sql(query).first().getLong(0)).isEqualTo(expected))))
        .isPositive();
  }

  @Test
  void cachedRowsServeEveryQueryThatContainsThemUntilUnpersisted() throws Exception {
    Supplier<Dataset<Row>> totals =
        () -> spark.range(100_000).groupBy(expr("id % 20000 AS key")).count();
    Dataset<Row> cached = totals.get().persist(StorageLevel.MEMORY_AND_DISK_SER());
    assertThat(cached.count()).isEqualTo(20_000);
    Runnable query = () -> assertThat(totals.get().filter("key < 10").collectAsList()).hasSize(10);

    assertThat(shuffledBytes(stagesOf(query))).isZero();
    cached.unpersist(true);
    assertThat(shuffledBytes(stagesOf(query))).isPositive();
  }

  @Test
  void aLocalCheckpointOutlivesItsInput(@TempDir Path folder) {
    spark.range(100).write().mode("overwrite").parquet(folder.toString());
    Dataset<Row> kept = spark.read().parquet(folder.toString()).filter("id < 50").localCheckpoint();

    spark.range(0).write().mode("overwrite").parquet(folder.toString());

    assertThat(kept.agg(expr("sum(id)")).first().getLong(0)).isEqualTo(1225);
  }

  @Test
  void longChainsRunAndLongerOnesAreRefused() {
    Dataset<Row> wide = spark.range(3).toDF("c0");
    Dataset<Row> deep = spark.range(3).toDF("c");
    for (int i = 1; i <= 2000; i++) {
      wide = wide.withColumn("c" + i, col("c" + (i - 1)).plus(1));
      deep = deep.withColumn("c", col("c").plus(col("c")).minus(col("c")).plus(1)).filter("c > 0");
    }
    assertThat(wide.filter("c2000 = 2001").first().<Long>getAs("c1000")).isEqualTo(1001);
    assertThat(deep.agg(expr("sum(c)")).first().getLong(0)).isEqualTo(6003);

    Dataset<Row> endless = spark.range(3).toDF();
    for (int i = 0; i < 20_000; i++) {
      endless = endless.limit(10);
    }
    assertThatThrownBy(endless::collectAsList)
        .hasMessageContaining("the limit is 20000")
        .hasMessageContaining("localCheckpoint");
  }

  @Test
  void explainShowsStrategiesAndPushedFiltersWithoutRunningAnything() throws Exception {
    spark.range(1_000_000).createOrReplaceTempView("big");
    spark.range(10).createOrReplaceTempView("small");
    List<String> plan = new ArrayList<>();

    List<StageInfo> stages =
        stagesOf(
            () ->
                plan.addAll(
                    spark
                        .sql(
                            "EXPLAIN SELECT count(*) FROM big, small WHERE big.id = small.id AND small.id < 2 + 3")
                        .first()
                        .getString(0)
                        .replaceAll("#\\d+", "")
                        .lines()
                        .map(String::strip)
                        .toList()));

    assertThat(shuffledBytes(stages)).isZero();
    assertThat(plan)
        .anyMatch(line -> line.contains("BroadcastHashJoin (right held) inner on (id = id)"));
    assertThat(plan).filteredOn(line -> line.contains("Filter (id < 5)")).hasSize(2);
  }
}
