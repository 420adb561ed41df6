package io.spindle.sql.execute;

import static io.spindle.sql.execute.RandomTables.pick;
import static io.spindle.sql.execute.RandomTables.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each operator agrees with the plainest Java that does the same, however it is made to run. */
class OperatorPropertiesTest {
  private static SparkSession spark;

  @BeforeAll
  static void start() {
    spark = SparkSession.builder().master("local[3]").appName("properties").getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 120));
  }

  /** A join condition in SQL and in Java, on rows of id, k, x, y. */
  private record Condition(String sql, BiPredicate<List<Integer>, List<Integer>> holds) {}

  private static boolean equal(Integer a, Integer b) {
    return a != null && a.equals(b);
  }

  private static boolean less(Integer a, Integer b) {
    return a != null && b != null && a < b;
  }

  private static final List<Condition> CONDITIONS =
      List.of(
          new Condition("l.k = r.k", (l, r) -> equal(l.get(1), r.get(1))),
          new Condition("l.id = r.id", (l, r) -> equal(l.get(0), r.get(0))),
          new Condition(
              "l.k * 1000000007000L = r.k * 1000000007000L", (l, r) -> equal(l.get(1), r.get(1))),
          new Condition("l.k <=> r.k", (l, r) -> Objects.equals(l.get(1), r.get(1))),
          new Condition(
              "string(l.k) = string(r.k) AND l.x = r.x",
              (l, r) -> equal(l.get(1), r.get(1)) && equal(l.get(2), r.get(2))),
          new Condition(
              "l.k = r.k AND l.x < r.y",
              (l, r) -> equal(l.get(1), r.get(1)) && less(l.get(2), r.get(3))),
          new Condition(
              "l.k = r.k AND l.x > 0 AND r.y < 5",
              (l, r) -> equal(l.get(1), r.get(1)) && less(0, l.get(2)) && less(r.get(3), 5)),
          new Condition(
              "l.k > r.x AND l.k < r.y",
              (l, r) -> less(r.get(2), l.get(1)) && less(l.get(1), r.get(3))),
          new Condition(
              "l.x < r.y AND r.x < l.y",
              (l, r) -> less(l.get(2), r.get(3)) && less(r.get(2), l.get(3))),
          new Condition(
              "l.k = r.x OR l.y = r.y",
              (l, r) -> equal(l.get(1), r.get(2)) || equal(l.get(3), r.get(3))));

  @ParameterizedTest
  @MethodSource("seeds")
  void joins(long seed) {
    Random random = new Random(Long.hashCode(seed * 0x9E3779B97F4A7C15L));
    SparkSession session = RandomTables.session(spark, random);
    List<List<Integer>> left =
        RandomTables.rows(random, random.nextInt(120), 4, 3 + random.nextInt(40));
    List<List<Integer>> right =
        RandomTables.rows(random, random.nextInt(120), 4, 3 + random.nextInt(40));
    RandomTables.register(session, "l", left, "id", "k", "x", "y");
    RandomTables.register(session, "r", right, "id", "k", "x", "y");
    Condition on = CONDITIONS.get((int) (seed % CONDITIONS.size()));
    List<String> pairs = new ArrayList<>();
    List<String> matched = new ArrayList<>();
    List<String> lonelyLeft = new ArrayList<>();
    for (List<Integer> l : left) {
      right.stream()
          .filter(r -> on.holds.test(l, r))
          .forEach(r -> pairs.add(l.get(0) + "," + r.get(0)));
      (right.stream().anyMatch(r -> on.holds.test(l, r)) ? matched : lonelyLeft)
          .add(l.get(0) + ",null");
    }
    List<String> lonelyRight =
        right.stream()
            .filter(r -> left.stream().noneMatch(l -> on.holds.test(l, r)))
            .map(r -> "null," + r.get(0))
            .toList();
    Map<String, List<List<String>>> expected =
        Map.of(
            "INNER", List.of(pairs),
            "LEFT", List.of(pairs, lonelyLeft),
            "RIGHT", List.of(pairs, lonelyRight),
            "FULL", List.of(pairs, lonelyLeft, lonelyRight),
            "SEMI", List.of(matched),
            "ANTI", List.of(lonelyLeft));

    expected.forEach(
        (type, parts) -> {
          String query =
              "SELECT l.id, %s FROM l %s JOIN r ON %s"
                  .formatted(Set.of("SEMI", "ANTI").contains(type) ? "null" : "r.id", type, on.sql);
          assertThat(RandomTables.run(session, query).stream().sorted().toList())
              .as(query)
              .isEqualTo(parts.stream().flatMap(List::stream).sorted().toList());
        });
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aggregates(long seed) {
    Random random = new Random(Long.hashCode(seed * 0x9E3779B97F4A7C15L));
    SparkSession session = RandomTables.session(spark, random);
    List<List<Integer>> rows =
        RandomTables.rows(random, random.nextInt(500), 4, 3 + random.nextInt(200));
    RandomTables.register(session, "t", rows, "id", "k", "x", "y");
    Map<Integer, List<List<Integer>>> groups = new HashMap<>();
    rows.forEach(row -> groups.computeIfAbsent(row.get(1), unused -> new ArrayList<>()).add(row));
    List<String> expected = new ArrayList<>();
    groups.forEach(
        (key, group) -> {
          List<Integer> xs = present(group, 2);
          expected.add(
              text(
                  Arrays.asList(
                      key,
                      group.size(),
                      sum(xs),
                      xs.stream().map(String::valueOf).max(String::compareTo).orElse(null),
                      xs.stream().distinct().count(),
                      sum(present(group, 3).stream().distinct().toList()))));
        });
    String key = pick(random, "k", "string(k)");

    assertThat(
            RandomTables.run(
                session,
                "SELECT %s, count(*), sum(x), max(string(x)), count(DISTINCT x), sum(DISTINCT y) FROM t GROUP BY 1"
                    .formatted(key)))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theFirstPlacesOfEachGroup(long seed) {
    Random random = new Random(Long.hashCode(seed * 0x9E3779B97F4A7C15L));
    SparkSession session = RandomTables.session(spark, random);
    List<List<Integer>> rows =
        RandomTables.rows(random, random.nextInt(400), 3, 2 + random.nextInt(30));
    RandomTables.register(session, "t", rows, "id", "k", "x");
    boolean grouped = random.nextInt(4) > 0;
    boolean ascending = random.nextBoolean();
    boolean nullsFirst = random.nextBoolean();
    boolean dense = random.nextBoolean();
    int places = 1 + random.nextInt(4);
    Comparator<Integer> values = ascending ? Comparator.naturalOrder() : Comparator.reverseOrder();
    Comparator<Integer> order =
        nullsFirst ? Comparator.nullsFirst(values) : Comparator.nullsLast(values);
    List<String> expected = new ArrayList<>();
    for (List<Integer> row : rows) {
      Stream<Integer> earlier =
          rows.stream()
              .filter(other -> !grouped || Objects.equals(other.get(1), row.get(1)))
              .map(other -> other.get(2))
              .filter(x -> order.compare(x, row.get(2)) < 0);
      long rank = 1 + (dense ? earlier.distinct() : earlier).count();
      if (rank <= places) {
        expected.add(row.get(0) + "," + rank);
      }
    }
    String query =
        "SELECT id, %s() OVER (%s ORDER BY %s %s NULLS %s) AS r FROM t QUALIFY r %s"
            .formatted(
                dense ? "dense_rank" : "rank",
                grouped ? "PARTITION BY " + pick(random, "k", "string(k)") : "",
                pick(random, "x", "x / 2", "CAST(x AS DECIMAL(9,2))"),
                ascending ? "ASC" : "DESC",
                nullsFirst ? "FIRST" : "LAST",
                pick(random, "<= " + places, "< " + (places + 1)));
    assertThat(RandomTables.run(session, query))
        .as(query)
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private static List<Integer> present(List<List<Integer>> rows, int column) {
    return rows.stream().map(row -> row.get(column)).filter(Objects::nonNull).toList();
  }

  private static Integer sum(List<Integer> values) {
    return values.stream().reduce(Integer::sum).orElse(null);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void sortsAreStable(long seed) {
    Random random = new Random(Long.hashCode(seed * 0x9E3779B97F4A7C15L));
    SparkSession session = RandomTables.session(spark, random);
    List<List<Integer>> rows =
        RandomTables.rows(random, random.nextInt(700), 3, 3 + random.nextInt(50));
    RandomTables.register(session, "t", rows, "id", "k", "x");
    int limit = random.nextBoolean() ? random.nextInt(100) : Integer.MAX_VALUE;
    Comparator<List<Integer>> byText =
        Comparator.comparing(
            row -> row.get(1) == null ? null : row.get(1).toString(),
            Comparator.nullsLast(Comparator.<String>reverseOrder()));
    List<String> expected =
        rows.stream()
            .sorted(
                byText.thenComparing(
                    row -> row.get(2), Comparator.nullsFirst(Comparator.<Integer>naturalOrder())))
            .limit(limit)
            .map(RandomTables::text)
            .toList();
    String query =
        "SELECT * FROM t ORDER BY '%s' || k DESC, double(x)%s"
            .formatted(
                "p".repeat(random.nextInt(20)),
                limit == Integer.MAX_VALUE ? "" : " LIMIT " + limit);

    assertThat(RandomTables.run(session, query)).as(query).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void windows(long seed) {
    Random random = new Random(Long.hashCode(seed * 0x9E3779B97F4A7C15L));
    SparkSession session = RandomTables.session(spark, random);
    List<List<Integer>> rows =
        RandomTables.rows(
            random,
            random.nextInt(random.nextInt(8) == 0 ? 2500 : 300),
            3,
            1 + random.nextInt(seed % 2 == 0 ? 2 : 30));
    RandomTables.register(session, "t", rows, "id", "k", "x");
    int before = random.nextInt(random.nextBoolean() ? 5 : 900);
    int after = random.nextInt(100);
    int shift = 1 + random.nextInt(4);
    List<String> expected = new ArrayList<>();
    for (List<Integer> row : rows) {
      List<List<Integer>> partition =
          rows.stream().filter(other -> Objects.equals(other.get(1), row.get(1))).toList();
      int at = partition.indexOf(row);
      List<Integer> earlier = present(partition.subList(0, at), 2);
      List<Integer> sliding =
          present(
              partition.subList(
                  Math.max(0, at - before), Math.min(partition.size(), at + after + 1)),
              2);
      expected.add(
          text(
              Arrays.asList(
                  row.get(0),
                  at + 1,
                  sum(earlier),
                  sum(sliding),
                  sliding.isEmpty() ? null : sliding.get(sliding.size() - 1),
                  at + shift < partition.size()
                      ? partition.get(at + shift).get(2)
                      : Integer.valueOf(-9),
                  earlier.size() < shift ? null : earlier.get(earlier.size() - shift),
                  partition.stream()
                      .filter(other -> Math.abs(other.get(0) - row.get(0)) <= after)
                      .count())));
    }
    String query =
        """
        SELECT id, row_number() OVER w, sum(x) OVER (%1$s ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING),
          sum(x) OVER (%1$s ROWS BETWEEN %2$d PRECEDING AND %3$d FOLLOWING),
          last(x, true) OVER (%1$s ROWS BETWEEN %2$d PRECEDING AND %3$d FOLLOWING),
          lead(x, %4$d, -9) OVER w, lag(x, %4$d) IGNORE NULLS OVER w,
          count(*) OVER (%1$s RANGE BETWEEN %3$d PRECEDING AND %3$d FOLLOWING)
        FROM t WINDOW w AS (%1$s) ORDER BY id
        """
            .formatted("PARTITION BY k ORDER BY id", before, after, shift);

    assertThat(RandomTables.run(session, query)).as(query).isEqualTo(expected);
  }
}
