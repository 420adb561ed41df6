package io.spindle.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.Optional;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import scala.Tuple2;

/** Random chains of operators give what the same chains give on lists, with almost no memory. */
class OperatorChainTest extends LocalContextTest {
  private enum Colour {
    RED,
    GREEN,
    BLUE
  }

  private record Account(String owner, int branch) implements Serializable {}

  /** An RDD, and the pairs that it should have in any order. */
  private record Both(JavaPairRDD<Object, Long> rdd, List<Tuple2<Object, Long>> model) {}

  private static final int OPERATORS = 20;
  private static final int FIRST_KEYED = 8;
  private static final String PADDING = "é".repeat(20) + "x".repeat(150);
  private static final List<StorageLevel> LEVELS =
      List.of(
          StorageLevel.MEMORY_ONLY(),
          StorageLevel.MEMORY_ONLY_SER(),
          StorageLevel.MEMORY_AND_DISK(),
          StorageLevel.DISK_ONLY());

  @Override
  SparkConf conf() {
    return super.conf().set("spark.memory.fraction", "0.00001");
  }

  static LongStream seeds() {
    return LongStream.range(0, 120);
  }

  static IntStream operators() {
    return IntStream.range(0, OPERATORS);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomChainMatchesTheModel(long seed) {
    Random random = new Random(seed);
    int keyKind = random.nextInt(5);
    Both both = source(random, keyKind, random.nextInt(400), 60);
    for (int steps = 1 + random.nextInt(7); steps > 0 && both.model().size() < 20_000; steps--) {
      both =
          apply(
              random.nextInt(OPERATORS),
              both,
              source(random, keyKind, random.nextInt(100), 60),
              1 + random.nextInt(5),
              random);
    }
    assertMatches(both);
    assertThat(both.rdd().count()).isEqualTo(both.model().size());
    assertThat(both.rdd().values().fold(0L, Long::sum))
        .isEqualTo(both.model().stream().mapToLong(Tuple2::_2).sum());
    assertThat(both.rdd().values().top(3))
        .isEqualTo(
            both.model().stream()
                .map(Tuple2::_2)
                .sorted(Comparator.reverseOrder())
                .limit(3)
                .toList());
  }

  @ParameterizedTest
  @MethodSource("operators")
  void eachOperatorMatchesTheModelOnMoreThanFitsInMemory(int operator) {
    Random random = new Random(operator);
    int keyKind = 5 + operator % 2;
    LongAccumulator spilled = sc.sc().longAccumulator();
    Both both =
        apply(
            operator,
            source(random, keyKind, 50_000, 100_000),
            source(random, keyKind, 10_000, 100_000),
            1,
            random);
    JavaPairRDD<Object, Long> watched =
        both.rdd()
            .mapPartitionsToPair(
                pairs -> {
                  TaskContext.get()
                      .addTaskCompletionListener(
                          (TaskCompletionListener)
                              task -> spilled.add(task.taskMetrics().diskBytesSpilled()));
                  return pairs;
                });

    assertMatches(new Both(watched, both.model()));
    if (operator >= FIRST_KEYED) {
      assertThat(spilled.value()).as("bytes spilled").isPositive();
    }
  }

  private static void assertMatches(Both both) {
    // Not isEqualTo, whose message would print both maps.
    assertThat(multiset(both.rdd().collect()).equals(multiset(both.model())))
        .as(both.rdd().toDebugString())
        .isTrue();
  }

  private static <T> Map<T, Integer> multiset(List<T> items) {
    Map<T, Integer> counts = new HashMap<>();
    items.forEach(item -> counts.merge(item, 1, Integer::sum));
    return counts;
  }

  private Both source(Random random, int keyKind, int size, int keys) {
    List<Tuple2<Object, Long>> pairs = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      pairs.add(pair(key(keyKind, random.nextInt(keys)), (long) random.nextInt(9)));
    }
    return new Both(sc.parallelizePairs(pairs, 1 + random.nextInt(4)), pairs);
  }

  private static Object key(int kind, int number) {
    return switch (kind) {
      case 0 -> number - 30;
      case 1 -> number == 0 ? null : "key" + number;
      case 2 -> pair(Colour.values()[number % 3], (long) number / 3);
      case 3 -> new Account("owner" + number % 7, number);
      case 4 -> key(number % 4, number);
      case 5 -> number + PADDING;
      default -> new Account(PADDING + number, number);
    };
  }

  private Both apply(int operator, Both in, Both other, int partitions, Random random) {
    JavaPairRDD<Object, Long> rdd = in.rdd();
    List<Tuple2<Object, Long>> model = in.model();
    Map<Object, List<Long>> left = grouped(model);
    Map<Object, List<Long>> right = grouped(other.model());
    Set<Tuple2<Object, Long>> others = new HashSet<>(other.model());
    return switch (operator) {
      case 0 ->
          both(
              rdd.mapValues(v -> v * 3 + 1), model.stream().map(p -> pair(p._1(), p._2() * 3 + 1)));
      case 1 -> both(rdd.filter(p -> p._2() % 3 != 0), model.stream().filter(p -> p._2() % 3 != 0));
      case 2 ->
          both(
              rdd.flatMapValues(v -> List.of(v, -v).iterator()),
              model.stream().flatMap(p -> Stream.of(p, pair(p._1(), -p._2()))));
      case 3 -> both(rdd.union(other.rdd()), Stream.concat(model.stream(), other.model().stream()));
      case 4 -> new Both(rdd.coalesce(partitions, random.nextBoolean()), model);
      case 5 -> new Both(rdd.unpersist().persist(LEVELS.get(random.nextInt(LEVELS.size()))), model);
      case 6 -> new Both(rdd.partitionBy(new HashPartitioner(partitions)), model);
      case 7 ->
          both(
              rdd.cartesian(numbers(2, 2)).mapToPair(p -> pair(p._1()._1(), p._1()._2() + p._2())),
              model.stream().flatMap(p -> Stream.of(p, pair(p._1(), p._2() + 1))));
      case 8 -> both(rdd.reduceByKey(Long::sum, partitions), perKey(left, OperatorChainTest::sum));
      case 9 ->
          both(
              rdd.groupByKey(partitions).mapValues(OperatorChainTest::sum),
              perKey(left, OperatorChainTest::sum));
      case 10 ->
          both(
              rdd.aggregateByKey(
                      new TreeSet<Long>(),
                      partitions,
                      (set, v) -> {
                        set.add(v);
                        return set;
                      },
                      (a, b) -> {
                        a.addAll(b);
                        return a;
                      })
                  .mapValues(OperatorChainTest::sum),
              perKey(left, values -> sum(new TreeSet<>(values))));
      case 11 -> both(rdd.distinct(partitions), model.stream().distinct());
      case 12 ->
          new Both(
              JavaPairRDD.fromJavaRDD(
                  rdd.rdd().toJavaRDD().sortBy(Tuple2::_2, random.nextBoolean(), partitions)),
              model);
      case 13 ->
          both(
              rdd.join(other.rdd(), partitions).mapValues(p -> p._1() * 10 + p._2()),
              joined(left, right, false, false));
      case 14 ->
          both(
              rdd.leftOuterJoin(other.rdd(), partitions)
                  .mapValues(p -> p._1() * 10 + orAbsent(p._2())),
              joined(left, right, true, false));
      case 15 ->
          both(
              rdd.rightOuterJoin(other.rdd(), partitions)
                  .mapValues(p -> orAbsent(p._1()) * 10 + p._2()),
              joined(left, right, false, true));
      case 16 ->
          both(
              rdd.fullOuterJoin(other.rdd(), partitions)
                  .mapValues(p -> orAbsent(p._1()) * 10 + orAbsent(p._2())),
              joined(left, right, true, true));
      case 17 ->
          both(
              rdd.cogroup(other.rdd(), partitions).mapValues(p -> sum(p._1()) - sum(p._2())),
              keysOf(left, right).stream()
                  .map(
                      k ->
                          pair(
                              k,
                              sum(left.getOrDefault(k, List.of()))
                                  - sum(right.getOrDefault(k, List.of())))));
      case 18 ->
          random.nextBoolean()
              ? both(
                  rdd.subtract(other.rdd(), partitions),
                  model.stream().filter(p -> !others.contains(p)))
              : both(
                  rdd.subtractByKey(other.rdd(), partitions),
                  model.stream().filter(p -> !right.containsKey(p._1())));
      default ->
          both(
              rdd.coalesce(partitions).intersection(other.rdd().coalesce(partitions)),
              model.stream().distinct().filter(others::contains));
    };
  }

  private static Both both(JavaPairRDD<Object, Long> rdd, Stream<Tuple2<Object, Long>> model) {
    return new Both(rdd, model.toList());
  }

  private static long orAbsent(Optional<Long> value) {
    return value.orElse(-1L);
  }

  private static long sum(Iterable<Long> values) {
    long sum = 0;
    for (long value : values) {
      sum += value;
    }
    return sum;
  }

  private static Map<Object, List<Long>> grouped(List<Tuple2<Object, Long>> pairs) {
    Map<Object, List<Long>> groups = new HashMap<>();
    pairs.forEach(p -> groups.computeIfAbsent(p._1(), k -> new ArrayList<>()).add(p._2()));
    return groups;
  }

  private static Stream<Tuple2<Object, Long>> perKey(
      Map<Object, List<Long>> groups, ToLongFunction<List<Long>> summary) {
    return groups.entrySet().stream()
        .map(group -> pair(group.getKey(), summary.applyAsLong(group.getValue())));
  }

  private static Set<Object> keysOf(Map<Object, ?> left, Map<Object, ?> right) {
    Set<Object> keys = new HashSet<>(left.keySet());
    keys.addAll(right.keySet());
    return keys;
  }

  private static Stream<Tuple2<Object, Long>> joined(
      Map<Object, List<Long>> left,
      Map<Object, List<Long>> right,
      boolean keepLeft,
      boolean keepRight) {
    return keysOf(left, right).stream()
        .flatMap(
            k ->
                left.getOrDefault(k, keepRight ? List.of(-1L) : List.of()).stream()
                    .flatMap(
                        a ->
                            right.getOrDefault(k, keepLeft ? List.of(-1L) : List.of()).stream()
                                .map(b -> pair(k, a * 10 + b))));
  }
}
