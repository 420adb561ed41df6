package io.spindle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.spindle.error.Unchecked;
import java.io.Serializable;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import scala.Tuple2;

/**
 * Each kind of key through each keyed operator, in memory and spilling, against plain collections.
 */
class KeyedOperatorsTest {
  private static final int RECORDS = 60_000;

  private record Point(int x, String label) implements Serializable, Comparable<Point> {
    @Override
    public int compareTo(Point other) {
      return Integer.compare(x, other.x);
    }

    /** Poor on purpose, so that different keys collide. */
    @Override
    public int hashCode() {
      return x / 3;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Point point && point.x == x;
    }
  }

  enum Keys {
    INTS(n -> (n - 9000) * 70_001),
    LONGS(n -> n % 2 == 0 ? Long.MIN_VALUE + n : (long) n << (n % 45)),
    SMALL_NUMBERS(n -> n % 2 == 0 ? (Object) (n / 2 - 300) : (Object) (n / 2 - 300L)),
    DOUBLES(
        n ->
            n < 5
                ? List.of(0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, -1.5).get(n)
                : Double.valueOf((n - 500) / 7.0)),
    SHORT_TEXT(n -> n == 0 ? "" : Integer.toString(n, 36) + "\0é".repeat(n % 9)),
    LONG_TEXT(n -> "a long shared prefix/".repeat(1 + n % 8) + n),
    WIDE_TEXT(n -> "ÿ".repeat(n % 5) + (char) (n % 3 == 0 ? 0xD800 + n % 2048 : n) + n),
    BEANS(n -> new Point(n, "p" + n)),
    TUPLES(
        n ->
            new Tuple2<>(
                DayOfWeek.of(1 + n % 7), new Tuple2<>("t" + n, n % 2 == 0 ? null : (Object) n))),
    MIXED(
        n ->
            n == 0
                ? null
                : List.of(n / 5, (long) (n / 5), "" + n / 5, n / 5.0, List.of(n)).get(n % 5));

    @SuppressWarnings("ImmutableEnumChecker")
    final IntFunction<Object> of;

    Keys(IntFunction<Object> of) {
      this.of = of;
    }
  }

  static Stream<Arguments> cases() {
    return Arrays.stream(Keys.values())
        .flatMap(keys -> Stream.of(Arguments.of(keys, true), Arguments.of(keys, false)));
  }

  /** A third of the records share one key, and the rest spread over many. */
  private static List<Tuple2<Object, Integer>> pairs(Keys keys, int count, long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new Tuple2<>(
                    keys.of.apply(count == RECORDS && i % 3 == 0 ? 7 : random.nextInt(20_000)), i))
        .toList();
  }

  private static Map<Object, List<Integer>> grouped(List<Tuple2<Object, Integer>> pairs) {
    Map<Object, List<Integer>> groups = new HashMap<>();
    pairs.forEach(
        pair -> groups.computeIfAbsent(pair._1(), key -> new ArrayList<>()).add(pair._2()));
    return groups;
  }

  private static <V> Map<Object, V> once(JavaPairRDD<Object, V> pairs) {
    Map<Object, V> map = new HashMap<>();
    pairs.collect().forEach(pair -> assertThat(map.put(pair._1(), pair._2())).isNull());
    return map;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void valuesMeetTheirKeyInTheOrderTheyCame(Keys keys, boolean tiny) {
    List<Tuple2<Object, Integer>> left = pairs(keys, RECORDS, 1);
    List<Tuple2<Object, Integer>> right = pairs(keys, 9_000, 2);
    Map<Object, List<Integer>> expected = grouped(left);
    // The sorting writer serves the tiny case, and the bucketed one the other.
    try (LocalEngine engine =
        tiny
            ? LocalEngine.withMemory(400_000, 0, "spark.shuffle.sort.bypassMergeThreshold", "1")
            : new LocalEngine()) {
      JavaPairRDD<Object, Integer> pairs = engine.sc.parallelizePairs(left, 3);

      assertThat(once(pairs.groupByKey(2).mapValues(KeyedOperatorsTest::toList)).equals(expected))
          .isTrue();
      assertThat(
              once(pairs.aggregateByKey(
                      new ArrayList<Integer>(),
                      2,
                      (list, value) -> append(list, List.of(value)),
                      KeyedOperatorsTest::append))
                  .equals(expected))
          .isTrue();
      assertThat(once(pairs.reduceByKey((first, last) -> last, 2)))
          .hasSameSizeAs(expected)
          .allSatisfy(
              (key, last) ->
                  assertThat(last).isEqualTo(expected.get(key).get(expected.get(key).size() - 1)));

      JavaPairRDD<Object, int[]> placed =
          pairs.mapValues(value -> new int[] {value}).partitionBy(new HashPartitioner(2));
      Map<Object, List<Integer>> matches = grouped(right);
      long products =
          expected.entrySet().stream()
              .mapToLong(
                  entry ->
                      sum(entry.getValue()) * sum(matches.getOrDefault(entry.getKey(), List.of())))
              .sum();
      assertThat(
              placed
                  .join(engine.sc.parallelizePairs(right, 2))
                  .values()
                  .map(row -> (long) row._1()[0] * row._2())
                  .fold(0L, Long::sum))
          .isEqualTo(products);

      if (!Set.of(Keys.SMALL_NUMBERS, Keys.TUPLES, Keys.MIXED).contains(keys)) {
        Comparator<Tuple2<Object, Integer>> natural =
            (first, second) ->
                Unchecked.<Comparable<Object>>cast(first._1()).compareTo(second._1());
        assertThat(
                pairs
                    .sortByKey(true, 1)
                    .values()
                    .collect()
                    .equals(left.stream().sorted(natural).map(Tuple2::_2).toList()))
            .isTrue();
        assertThat(
                pairs
                    .sortByKey(false, 3)
                    .values()
                    .collect()
                    .equals(left.stream().sorted(natural.reversed()).map(Tuple2::_2).toList()))
            .isTrue();
      }
      assertThat(engine.spilledBytes() > 0).isEqualTo(tiny);
    }
  }

  private static List<Integer> toList(Iterable<Integer> values) {
    List<Integer> list = new ArrayList<>();
    values.forEach(list::add);
    return list;
  }

  @SuppressWarnings("NonApiType")
  private static ArrayList<Integer> append(ArrayList<Integer> list, List<Integer> more) {
    list.addAll(more);
    return list;
  }

  private static long sum(List<Integer> values) {
    return values.stream().mapToLong(Integer::longValue).sum();
  }

  @Test
  void aCombinedValueMayChangeItsType() {
    try (LocalEngine engine = new LocalEngine()) {
      JavaPairRDD<Integer, Number> pairs =
          engine
              .range(3000, 2)
              .mapToPair(n -> new Tuple2<>(n % 3, n % 3 == 1 ? (Number) 1L : (Number) 1));

      Map<Integer, Number> sums =
          pairs
              .reduceByKey(
                  (a, b) ->
                      a.intValue() < 600
                          ? (Number) (a.intValue() + b.intValue())
                          : (Number) (a.doubleValue() + b.doubleValue()))
              .collectAsMap();

      assertThat(sums.values()).extracting(Number::intValue).containsExactly(1000, 1000, 1000);
    }
  }

  @Test
  void aSortOfMoreRunsThanAreMergedAtOnceStaysStable() {
    try (LocalEngine engine = LocalEngine.withMemory(0, 0)) {
      List<Integer> sorted =
          engine.range(500_000, 2).keyBy(n -> n % 1000).sortByKey(true, 1).values().collect();

      assertThat(
              IntStream.range(0, 500_000).allMatch(i -> sorted.get(i) == i % 500 * 1000 + i / 500))
          .isTrue();
    }
  }

  @Test
  void aShuffleOfThousandsOfPartitionsKeepsEveryRecord() {
    try (LocalEngine engine = new LocalEngine()) {
      JavaPairRDD<Integer, Integer> skewed =
          engine.range(30_000, 3).keyBy(n -> n % 2 == 0 ? 5 : n % 3001);

      assertThat(
              skewed
                  .partitionBy(new HashPartitioner(4000))
                  .values()
                  .map(Integer::longValue)
                  .reduce(Long::sum))
          .isEqualTo(30_000L * 29_999 / 2);
    }
  }

  private static final class NoHashCode implements Serializable {}

  @Test
  void keysThatCannotMeetAreRefused() {
    try (LocalEngine engine = new LocalEngine()) {
      JavaRDD<Integer> numbers = engine.range(100, 2);

      assertThatThrownBy(() -> numbers.keyBy(n -> new NoHashCode()).groupByKey().count())
          .hasMessageContaining("has a different hashCode");
      assertThatThrownBy(() -> numbers.keyBy(n -> new int[] {n}).reduceByKey(Math::max).count())
          .hasMessageContaining("An array (int[]) cannot be a key");
      assertThatThrownBy(
              () -> numbers.keyBy(n -> new Tuple2<>(n, new byte[1])).groupByKey().count())
          .hasMessageContaining("An array (byte[])");
    }
  }

  @Test
  void eachTaskHasItsOwnCopyOfWhatAFunctionCanChange() {
    try (LocalEngine engine = new LocalEngine()) {
      int[] calls = {0};
      AtomicInteger counter = new AtomicInteger();

      assertThat(engine.range(8, 8).map(n -> ++calls[0]).collect()).containsOnly(1);
      assertThat(engine.range(8, 8).map(n -> counter.incrementAndGet()).collect()).containsOnly(1);
    }
  }

  @Test
  void resultsBeyondTheLimitFailTheJobAndNotTheDriver() {
    try (LocalEngine engine = new LocalEngine("spark.driver.maxResultSize", "100k")) {
      assertThatThrownBy(() -> engine.range(100_000, 1).collect())
          .hasMessageContaining("spark.driver.maxResultSize");
      assertThatThrownBy(() -> engine.range(100_000, 50).collect())
          .hasMessageContaining("spark.driver.maxResultSize");
      assertThat(engine.range(1000, 2).collect()).hasSize(1000);
    }
  }
}
