package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.DoubleAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;

/** Programs whose records come out differently when they are recomputed. */
@Timeout(120)
class VersionsTest {
  private static final int IDS = 20_000;
  private static final List<Integer> EVERY_ID = IntStream.range(0, IDS).boxed().toList();

  @TempDir Path directory;
  private ScriptedCluster cluster;

  @BeforeEach
  void start() {
    cluster = new ScriptedCluster(directory);
  }

  @AfterEach
  void stop() {
    cluster.close();
  }

  private JavaRDD<Integer> shuffledAtRandom() {
    return cluster
        .range(IDS, 6)
        .keyBy(id -> ThreadLocalRandom.current().nextInt())
        .partitionBy(new HashPartitioner(16))
        .values();
  }

  private JavaPairRDD<Integer, UUID> labelledAtRandom() {
    return cluster.range(IDS, 6).mapToPair(id -> new Tuple2<>(id, UUID.randomUUID()));
  }

  private static void assertIsTold(Runnable action) {
    assertThatThrownBy(action::run)
        .isInstanceOf(SparkException.class)
        .hasMessageContaining("came out differently")
        .hasMessageContaining("spindle.recompute.requireSame");
  }

  private static <T extends Comparable<T>> List<T> sorted(List<T> values) {
    return values.stream().sorted().toList();
  }

  @Test
  void anIteratorDoesNotGoOnInAnotherVersion() {
    JavaRDD<Integer> shuffled = shuffledAtRandom();
    Iterator<Integer> ids = shuffled.toLocalIterator();
    ids.next();
    cluster.loseAll();

    assertIsTold(() -> ids.forEachRemaining(id -> {}));
    List<Integer> again = new ArrayList<>();
    shuffled.toLocalIterator().forEachRemaining(again::add);
    assertThat(sorted(again)).isEqualTo(EVERY_ID);
  }

  @Test
  void partsThatAreFetchedOneByOneAgree() {
    JavaRDD<Integer> shuffled = shuffledAtRandom();
    shuffled.collectPartitions(new int[] {0});
    cluster.loseAll();

    assertIsTold(() -> shuffled.collectPartitions(new int[] {1}));
  }

  @Test
  void aCountOrALookBindsNoLaterAction() {
    JavaRDD<Integer> shuffled = shuffledAtRandom();
    shuffled.count();
    shuffled.first();
    cluster.loseAll();

    assertThat(sorted(shuffled.collect())).isEqualTo(EVERY_ID);
  }

  @Test
  void zipWithIndexCountsAgain() {
    JavaPairRDD<Integer, Long> indexed = shuffledAtRandom().zipWithIndex();
    cluster.loseOldest();
    cluster.loseAtSuccess(count -> count == 30);

    assertThat(sorted(indexed.values().map(Long::intValue).collect())).isEqualTo(EVERY_ID);
  }

  @Test
  void zipWithIndexNeverRepeatsAnIndex() {
    JavaRDD<Integer> unsteady =
        cluster.range(IDS, 40).filter(id -> ThreadLocalRandom.current().nextBoolean());

    assertThatThrownBy(() -> unsteady.zipWithIndex().count())
        .hasMessageContaining("indexes would repeat");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 9, 14, 20})
  void accumulatorsAgreeWithTheVersionThatTheResultHas(int fatalSuccess) {
    LongAccumulator count = cluster.sc.sc().longAccumulator();
    DoubleAccumulator sum = cluster.sc.sc().doubleAccumulator();
    CollectionAccumulator<Integer> ids = cluster.sc.sc().collectionAccumulator();

    cluster.loseAtSuccess(success -> success == fatalSuccess);

    shuffledAtRandom()
        .map(
            id -> {
              count.add(1);
              sum.add(id);
              ids.add(id);
              return id;
            })
        .count();

    assertThat(cluster.losses()).isOne();
    assertThat(count.value()).isEqualTo(IDS);
    assertThat(sum.value()).isEqualTo(IDS * (IDS - 1) / 2.0);
    assertThat(sorted(ids.value())).isEqualTo(EVERY_ID);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 9})
  void aProgramsOwnAccumulatorAgreesToo(int fatalSuccess) {
    Tally kept = new Tally();
    cluster.sc.sc().register(kept);
    cluster.loseAtSuccess(success -> success == fatalSuccess);

    long count =
        cluster
            .range(IDS, 6)
            .filter(id -> ThreadLocalRandom.current().nextBoolean())
            .map(
                id -> {
                  kept.add(1);
                  return id;
                })
            .repartition(16)
            .count();

    assertThat(kept.value()).isEqualTo(count);
  }

  /** A subclass is merged only when the job ends. */
  static final class Tally extends LongAccumulator {
    @Override
    public Tally copy() {
      Tally copy = new Tally();
      copy.merge(this);
      return copy;
    }
  }

  @Test
  void makingUpForALostCacheCountsNothing() {
    LongAccumulator count = cluster.sc.sc().longAccumulator();
    JavaRDD<Integer> cached =
        cluster
            .range(IDS, 6)
            .map(
                id -> {
                  count.add(1);
                  return id;
                })
            .cache();
    cached.collect();
    cluster.loseAll();

    assertThat(cached.collect()).isEqualTo(EVERY_ID);
    assertThat(count.value()).isEqualTo(IDS);
  }

  @Test
  void aCacheThatWasSeenDoesNotChangeUnnoticed() {
    JavaPairRDD<Integer, UUID> labelled = labelledAtRandom().cache();
    labelled.collect();
    cluster.loseAll();

    assertIsTold(labelled::collect);
    assertThat(labelled.collect()).isEqualTo(labelled.collect());
  }

  @Test
  void norDoesTheLastFieldOfAWideRecord() {
    JavaRDD<List<Long>> wide =
        cluster
            .range(10, 2)
            .<List<Long>>map(
                id -> {
                  List<Long> fields = new ArrayList<>(Collections.nCopies(300, 0L));
                  fields.add(ThreadLocalRandom.current().nextLong());
                  return fields;
                })
            .cache();
    wide.collect();
    cluster.loseAll();

    assertIsTold(wide::collect);
  }

  private static Object scalaMap(Object value) {
    return scala.collection.immutable.Map$.MODULE$.empty().updated("a", value);
  }

  private record Features(int id, Map<Integer, Double> weights) implements Serializable {}

  /** A record of which only one value, late or deep, depends on {@code last}. */
  private static Object endingIn(String shape, double last) {
    double[] numbers = new double[5000];
    numbers[4999] = last;
    Map<Integer, Double> weights = new HashMap<>();
    IntStream.range(0, numbers.length).forEach(i -> weights.put(i, numbers[i]));
    List<Double> list = new ArrayList<>(weights.values());
    Collections.rotate(list, 2500);
    return switch (shape) {
      case "text" -> "x".repeat(2000) + last;
      case "doubles" -> numbers;
      case "chars" -> String.valueOf(last).toCharArray();
      case "bean" -> new Features(1, weights);
      case "list" -> list;
      case "scalaList" -> CollectionConverters.asScala(list).toList();
      case "scalaSet" -> CollectionConverters.asScala(list).toSet();
      default -> scalaMap(last);
    };
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"text", "doubles", "chars", "bean", "list", "scalaList", "scalaSet", "scalaMap"})
  void norDoesAnyValueOfALargeRecord(String shape) {
    JavaPairRDD<Integer, Object> random =
        cluster.range(4, 2).mapToPair(id -> new Tuple2<>(id, endingIn(shape, Math.random())));
    JavaPairRDD<Integer, Object> steady =
        cluster.range(4, 2).mapToPair(id -> new Tuple2<>(id, endingIn(shape, id)));
    List<JavaPairRDD<Integer, Object>> changing =
        List.of(
            random.partitionBy(new HashPartitioner(2)), random.mapValues(value -> value).cache());
    JavaPairRDD<Integer, Object> same = steady.partitionBy(new HashPartitioner(2)).cache();
    changing.forEach(records -> records.keys().collect());
    same.keys().collect();
    cluster.loseAll();

    changing.forEach(records -> assertIsTold(records.keys()::collect));
    assertThat(same.keys().collect()).hasSize(4);
  }

  @Test
  void whatEveryRecordSharesIsReadOnce() {
    JavaRDD<Object> sharing =
        cluster
            .range(1, 1)
            .flatMap(
                unused -> {
                  Object model = new Tuple2<>(new double[1 << 20], endingIn("bean", 0));
                  return Collections.nCopies(500_000, model).iterator();
                });

    assertThat(sharing.cache().count()).isEqualTo(500_000);
  }

  private JavaRDD<Integer> inRandomOrder(boolean cached) {
    JavaRDD<Integer> ids =
        cluster
            .range(IDS, 4)
            .mapPartitions(
                records -> {
                  List<Integer> all = new ArrayList<>();
                  records.forEachRemaining(all::add);
                  Collections.shuffle(all);
                  return all.iterator();
                });
    return cached ? ids.cache() : ids.keyBy(id -> id).partitionBy(new HashPartitioner(3)).values();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anotherOrderIsAChangeForWhatReadsByPosition(boolean cached) {
    JavaRDD<Integer> ids = inRandomOrder(cached);
    JavaRDD<Integer>[] parts = ids.randomSplit(new double[] {1, 1}, 1);
    JavaPairRDD<Integer, Long> indexed = inRandomOrder(cached).zipWithIndex();
    parts[0].collect();
    indexed.collect();
    cluster.loseAll();

    assertThat(sorted(ids.collect())).isEqualTo(EVERY_ID);
    assertIsTold(parts[1]::collect);
    assertIsTold(indexed::collect);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void butForNothingElse(boolean cached) {
    JavaRDD<Integer> ids = inRandomOrder(cached);
    ids.collect();
    cluster.loseAll();
    cluster.loseAtSuccess(success -> success == 5);

    ids.foreach(id -> {});
    assertThat(sorted(ids.collect())).isEqualTo(EVERY_ID);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 5, 7})
  void thePartsOfASplitAgreeWithinAJob(int fatalSuccess) {
    JavaRDD<Integer>[] parts = inRandomOrder(true).randomSplit(new double[] {1, 1}, 1);
    cluster.loseAtSuccess(success -> success == fatalSuccess);

    assertThat(sorted(parts[0].union(parts[1]).collect())).isEqualTo(EVERY_ID);
  }

  @Test
  void norDoesWhatLiesBehindAnotherShuffle() {
    JavaPairRDD<Integer, UUID> labelled = labelledAtRandom().partitionBy(new HashPartitioner(4));
    labelled.values().repartition(2).collect();
    cluster.loseAll();

    assertIsTold(() -> labelled.foreach(row -> {}));
  }

  @Test
  void aSettingAcceptsTheChange() {
    cluster.close();
    cluster = new ScriptedCluster(directory, "spindle.recompute.requireSame", "false");
    JavaPairRDD<Integer, UUID> labelled = labelledAtRandom().cache();
    labelled.collect();
    cluster.loseAll();

    assertThat(labelled.keys().collect()).isEqualTo(EVERY_ID);
  }

  @Test
  void aCacheThatWasOnlyCountedMayChangeButNotInSize() {
    JavaPairRDD<Integer, UUID> labelled = labelledAtRandom().cache();
    JavaRDD<Integer> some =
        cluster.range(IDS, 2).filter(id -> id < 100 * TaskContext.get().taskAttemptId()).cache();
    labelled.count();
    some.count();
    cluster.loseAll();

    assertThat(labelled.keys().collect()).isEqualTo(EVERY_ID);
    assertIsTold(some::collect);
  }

  private JavaPairRDD<Integer, Long> summedInTwoPhases(boolean randomValues) {
    return cluster
        .range(IDS, 6)
        .mapToPair(
            id ->
                new Tuple2<>(
                    new Tuple2<>(id % 10, ThreadLocalRandom.current().nextInt(8)),
                    randomValues ? ThreadLocalRandom.current().nextLong() : id))
        .reduceByKey(Long::sum, 4)
        .mapToPair(row -> new Tuple2<>(row._1()._1(), row._2()))
        .reduceByKey(Long::sum, 3);
  }

  @Test
  void totalsThatComeOutAsBeforeExcuseTheirSalt() {
    JavaPairRDD<Integer, Long> salted = summedInTwoPhases(false);
    JavaPairRDD<Integer, Long> random = summedInTwoPhases(true);
    Map<Integer, Long> before = salted.collectAsMap();
    random.collectAsMap();
    cluster.loseAll();

    assertThat(salted.collectAsMap()).isEqualTo(before);
    assertIsTold(random::collectAsMap);
    cluster.loseAll();
    assertThat(salted.values().reduce(Long::sum)).isEqualTo(IDS * (IDS - 1L) / 2);
  }

  @Test
  void aCacheThatComesOutAsBeforeEndsTheDoubt() {
    JavaPairRDD<Integer, Integer> salted =
        cluster
            .range(IDS, 6)
            .mapToPair(
                id ->
                    new Tuple2<>(new Tuple2<>(id % 10, ThreadLocalRandom.current().nextInt(8)), 1))
            .reduceByKey(Integer::sum, 4)
            .mapToPair(row -> new Tuple2<>(row._1()._1(), row._2()))
            .reduceByKey(Integer::sum, 3)
            .cache();
    Map<Integer, Integer> before = salted.collectAsMap();
    cluster.loseAll();

    assertThat(salted.collectAsMap()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 5, 8, 13, 15})
  void bothSidesOfASelfJoinReadOneVersionOfACache(int fatalSuccess) {
    JavaPairRDD<Integer, UUID> labelled = labelledAtRandom().cache();
    cluster.loseAtSuccess(success -> success == fatalSuccess);

    assertThat(
            labelled
                .join(labelled.mapValues(label -> label), 8)
                .filter(row -> row._2()._1().equals(row._2()._2()))
                .count())
        .isEqualTo(IDS);
  }

  @Test
  void equalRecordsWithOtherBytesAreNoChange() {
    JavaPairRDD<Integer, Set<Integer>> sets =
        cluster
            .range(100, 6)
            .mapToPair(
                id -> {
                  List<Integer> members = new ArrayList<>(List.of(id, id + 1, id + 2));
                  Collections.shuffle(
                      members); // As the hash codes of enums do, from one JVM to the next.
                  return new Tuple2<Integer, Set<Integer>>(id, new LinkedHashSet<>(members));
                })
            .partitionBy(new HashPartitioner(3));
    Map<Integer, Set<Integer>> before = sets.collectAsMap();
    cluster.loseAll();

    assertThat(sets.collectAsMap()).isEqualTo(before);
  }
}
