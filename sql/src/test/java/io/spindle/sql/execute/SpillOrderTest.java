package io.spindle.sql.execute;

import static org.assertj.core.api.Assertions.assertThat;

import io.spindle.sql.scope.Relation;
import io.spindle.sql.session.Session;
import io.spindle.sql.vector.BatchCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether an operator spills shows in nothing: not in the order of rows, nor in a rounding. */
class SpillOrderTest {
  private static SparkSession spark;

  @BeforeAll
  static void start() {
    spark = SparkSession.builder().master("local[2]").getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  /** None has an aggregate before a shuffle, whose allowance the memory setting would change. */
  static List<String> queries() {
    List<String> queries =
        new ArrayList<>(
            List.of(
                "SELECT k, count(*), sum(d), avg(d), first(s), last(x), collect_list(x), max_by(s, x) FROM l GROUP BY k",
                "SELECT s, collect_set(x), stddev(d), corr(d, x), skewness(d), mode(x), median(d) FROM l GROUP BY s",
                "SELECT k, percentile_approx(d, 0.3, 1), approx_count_distinct(x), listagg(s) FROM l GROUP BY k",
                "SELECT x, count(DISTINCT k), sum(d) FILTER (WHERE k > 9), sum(DISTINCT d) FROM l GROUP BY ROLLUP (x)",
                "SELECT DISTINCT k, s, if(x > 3, named_struct('a', array(s), 'b', x), NULL) FROM l",
                "SELECT k, x FROM l EXCEPT ALL SELECT k, x FROM r",
                "SELECT * FROM l SORT BY x",
                "SELECT * FROM l ORDER BY x LIMIT 90",
                "SELECT id, row_number() OVER w, sum(d) OVER w, lag(s) OVER w FROM l WINDOW w AS (PARTITION BY k % 3 ORDER BY x)",
                "SELECT id, EXISTS (SELECT /*+ SHUFFLE_HASH(r) */ 1 FROM r WHERE r.k = l.k AND r.x < l.x) FROM l"));
    for (String type : List.of("INNER", "LEFT", "RIGHT", "FULL", "SEMI", "ANTI")) {
      for (String hint : List.of("SHUFFLE_HASH", "MERGE")) {
        for (String on :
            List.of("l.k = r.k", "l.s = r.s AND l.d < r.d", "l.k <=> r.k AND l.x <> r.x")) {
          queries.add("SELECT /*+ %s(r) */ * FROM l %s JOIN r ON %s".formatted(hint, type, on));
        }
      }
    }
    queries.add("SELECT * FROM l FULL JOIN r ON l.d BETWEEN r.d AND r.d + 0.5");
    return queries;
  }

  @ParameterizedTest
  @MethodSource("queries")
  void rowsAndBatchesAreTheSame(String query) {
    List<String> expected = batches(query, "1g");
    assertThat(expected).isNotEmpty();
    for (String memory : List.of("3k", "12k")) {
      assertThat(batches(query, memory)).as(memory).isEqualTo(expected);
    }
  }

  /** Each batch as it would be shuffled or cached, since a repeated task is compared by that. */
  private static List<String> batches(String query, String memory) {
    Session session =
        Sessions.open(
            spark,
            Map.of(
                "spindle.sql.batchSize",
                "16",
                "spindle.sql.operatorMemory",
                memory,
                "spindle.sql.join.strategy",
                "shuffle_hash",
                "spark.sql.shuffle.partitions",
                "1"));
    String table =
        """
        SELECT id, if(id %% 4 = 0, 1, nullif(pmod(hash(id, %1$d), 90), 7)) AS k, nullif(pmod(hash(id, %1$d, 1), 9), 0) AS x,
          string(nullif(pmod(hash(id, %1$d, 2), 40), 3)) AS s, hash(id, %1$d, 3) / 7E7 AS d FROM range(0, 300, 1, 1)""";
    Relation rows =
        Sessions.analyze(
            session,
            "WITH l AS (%s), r AS (%s) %s"
                .formatted(table.formatted(1), table.formatted(2), query));
    return session.engine().collect(rows.plan(), session.settings()).stream()
        .map(batch -> batch.size() + " rows: " + Arrays.hashCode(BatchCodec.toBytes(batch)))
        .toList();
  }

  /** So many keys that the halves of their hashes collide, which numbers groups out of turn. */
  @ParameterizedTest
  @ValueSource(strings = {"1g", "4m"})
  void groupsComeInTheOrderOfTheirFirstRows(String memory) {
    SparkSession session = spark.newSession();
    session.conf().set("spindle.sql.operatorMemory", memory);
    String query =
        """
        SELECT count(*), count_if(first <> number) FROM (
          SELECT first, monotonically_increasing_id() AS number FROM (
            SELECT min(id) AS first FROM range(0, 500000, 1, 1) GROUP BY xxhash64(id % 400000)))""";
    assertThat(RandomTables.run(session, query)).containsExactly("400000,0");
  }
}
