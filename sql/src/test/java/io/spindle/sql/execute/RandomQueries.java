package io.spindle.sql.execute;

import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Seeded queries over the tables t0 to t3. Every relation has the columns k, v, z and s. Where k is
 * 0, z is 0 and s is not a number, so operands fail there; t2 and t3 have no such rows, so joins
 * with them guard those operands, as conditions do.
 */
final class RandomQueries {
  /** It is null for some rows if its operand is drawn twice. */
  private static final String ALWAYS_ZERO =
      " + CASE int(rand() * 2) WHEN 0 THEN 0 WHEN 1 THEN 0 END";

  private final Random random;
  private int aliases;

  RandomQueries(Random random) {
    this.random = random;
  }

  String query() {
    return select(2);
  }

  /** A query that cannot fail as it is written. In t4 every key from 0 to 5 has one row. */
  String guardedQuery() {
    String risk = pick("12 div a.z > 1", "int(a.s) < 5");
    String guard =
        pick(
            "a.k IN (SELECT k FROM t2)",
            "a.k >= (SELECT min(k) FROM t3)",
            "EXISTS (SELECT 1 FROM t2 q WHERE q.k = a.k)",
            "0 < (SELECT count(*) FROM t3 q WHERE q.k = a.k)");
    String rows =
        pick(
                "SELECT * FROM %1$s a WHERE %2$s AND %3$s",
                "SELECT a.* FROM %1$s a JOIN t2 b ON a.k = b.k JOIN t4 c ON a.v = c.k AND %3$s",
                "SELECT a.k, int(12 div coalesce(b.k + 1, 0)) AS v, a.z, a.s FROM %1$s a LEFT JOIN t4 b ON a.k = b.k WHERE a.k IS NOT NULL")
            .formatted(table(), guard, risk);
    return "SELECT r.* FROM (%s) r %s JOIN %s o ON r.k = o.k"
        .formatted(rows, pick("", "SEMI"), table());
  }

  private String pick(String... options) {
    return RandomTables.pick(random, options);
  }

  private String anyOf(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  private boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  private String table() {
    return "t" + random.nextInt(4);
  }

  private String relation(int depth) {
    return depth == 0 || oneIn(2) ? table() : "(" + select(depth - 1) + ")";
  }

  private String select(int depth) {
    return switch (random.nextInt(16)) {
      case 0, 1 -> aggregate(depth);
      case 2 ->
          "(%s) %s (%s)"
              .formatted(
                  plain(depth),
                  pick("UNION ALL", "UNION", "INTERSECT", "EXCEPT", "EXCEPT ALL"),
                  plain(0));
      case 3 ->
          "SELECT k, int(%s OVER (PARTITION BY %s ORDER BY v)) AS v, z, s FROM %s"
              .formatted(
                  pick("rank()", "dense_rank()", "sum(v)", "count(*)"),
                  pick("k", "z % 2", "k, s"),
                  relation(depth));
      case 4 ->
          "SELECT * FROM %s ORDER BY %s, k, v, z, s%s"
              .formatted(
                  relation(depth), pick("k DESC", "v"), pick("", " LIMIT 5", " LIMIT 6 OFFSET 2"));
      case 5 ->
          "SELECT k, e AS v, z, s FROM %s LATERAL VIEW %sexplode(if(k = 0, array(), array(v, k))) x AS e"
              .formatted(relation(depth), pick("", "OUTER "));
      case 6 -> drawn();
      case 7 -> drawnOnce(depth);
      case 8 ->
          "SELECT a.k, int(%s(b.v)) AS v, a.z, a.s FROM %s a LEFT JOIN %s b ON a.k = b.k GROUP BY a.k, a.z, a.s"
              .formatted(pick("count", "sum", "min"), relation(depth), table());
      default -> plain(depth);
    };
  }

  /** Draws straight from a table, whose order no plan may change, so the draws can be compared. */
  private String drawn() {
    String draw = pick("int(rand(3) * 6)", "int(monotonically_increasing_id() % 6)");
    String use =
        pick(
                "%s BETWEEN 1 AND 4",
                "%s IN (k, v, 2)", "nullif(%s, 2) < 5", "string(%s) LIKE ANY ('1', '2', '3')")
            .formatted(draw);
    return oneIn(2)
        ? "SELECT k, %s AS v, z, s FROM %s".formatted(draw, table())
        : "SELECT * FROM %s WHERE %s"
            .formatted(table(), pick(use, "k > 0 AND " + use, use + " AND v > 1"));
  }

  /** Its rows are the same whatever is drawn, as long as each reference sees the same draws. */
  private String drawnOnce(int depth) {
    return "WITH c AS (SELECT *, %s AS u FROM (SELECT DISTINCT * FROM %s)) SELECT a.k, b.v, a.z, b.s FROM c a JOIN c b ON a.u = b.u WHERE %s"
        .formatted(
            pick("uuid()", "rand()", "monotonically_increasing_id()"),
            relation(depth),
            condition(List.of("a")));
  }

  private String aggregate(int depth) {
    From from = from(depth);
    String a = anyOf(from.aliases);
    String keys = "%1$s.k, %1$s.z, %1$s.s".formatted(a);
    return "SELECT %s, int(%s(%s%s)%s) AS v FROM %s GROUP BY %s%s"
        .formatted(
            keys,
            pick("sum", "count", "min", "max"),
            pick("", "", "DISTINCT "),
            value(from.aliases) + (oneIn(6) ? ALWAYS_ZERO : ""),
            pick("", "", " FILTER (WHERE " + a + ".z <> 0)"),
            from.sql,
            pick("%s", "ROLLUP (%s)", "CUBE (%s)").formatted(keys),
            pick("", " HAVING count(*) > 1", " HAVING min(" + a + ".z) > 0"))
        .transform("SELECT k, v, z, s FROM (%s)"::formatted);
  }

  private String plain(int depth) {
    From from = from(depth);
    return "SELECT %1$s%2$s.k, int(%3$s) AS v, %2$s.z, %2$s.s FROM %4$s"
        .formatted(oneIn(8) ? "DISTINCT " : "", anyOf(from.aliases), value(from.aliases), from.sql);
  }

  /** A FROM clause, perhaps with a WHERE. */
  private record From(String sql, List<String> aliases) {}

  private From from(int depth) {
    List<String> seen = new ArrayList<>(List.of("r" + aliases++));
    StringBuilder sql = new StringBuilder(relation(depth) + " " + seen.get(0));
    for (int joins = random.nextInt(depth > 0 ? 4 : 3); joins > 0; joins--) {
      String type = pick("", "", "", "", "", "LEFT", "LEFT", "RIGHT", "FULL", "SEMI", "ANTI");
      String alias = "r" + aliases++;
      List<String> both = Lists.concat(seen, List.of(alias));
      String key =
          pick(
                  "%s.k = %s.k",
                  "%s.k = %s.k", "%s.k = %s.k", "%s.k <=> %s.k", "%s.v = %s.k", "int(%s.s) = %s.k")
              .formatted(anyOf(seen), alias);
      sql.append(
          " %s JOIN %s %s ON %s%s"
              .formatted(
                  type,
                  relation(oneIn(2) ? 0 : depth),
                  alias,
                  key,
                  oneIn(3) ? " AND " + test(both) : ""));
      if (!type.equals("SEMI") && !type.equals("ANTI")) {
        seen.add(alias);
      }
    }
    return new From(sql + (oneIn(3) ? "" : " WHERE " + condition(seen)), seen);
  }

  private String condition(List<String> seen) {
    List<String> terms = new ArrayList<>();
    for (int count = 1 + random.nextInt(3); count > 0; count--) {
      terms.add(oneIn(4) ? subquery(seen) : test(seen));
    }
    return String.join(" AND ", terms);
  }

  private String test(List<String> seen) {
    return switch (random.nextInt(8)) {
      case 0 -> "(%s OR %s)".formatted(test(seen), test(seen));
      case 1 -> "(%1$s AND %2$s OR %3$s AND %1$s)".formatted(test(seen), test(seen), test(seen));
      case 2, 3 ->
          "%s %s %s".formatted(value(seen), pick("<", ">=", "<>"), oneIn(2) ? "2" : value(seen));
      default ->
          pick(
                  "%1$s.z <> 0",
                  "%1$s.k > 0",
                  "%1$s.k IN (1, 2, 4)",
                  "%1$s.v IS NOT NULL",
                  "%1$s.k IS NULL OR %1$s.k < 5",
                  "NOT (%1$s.v = 3)",
                  "12 div %1$s.z > 2",
                  "int(%1$s.s) BETWEEN 1 AND 4",
                  "exists(array(1, %1$s.z), e -> 2 div e > 1)",
                  "1 < 2")
              .formatted(anyOf(seen))
              .transform("(%s)"::formatted);
    };
  }

  private String subquery(List<String> seen) {
    return pick(
            "%1$s.k IN (SELECT k FROM %2$s)",
            "%1$s.k NOT IN (SELECT k FROM %2$s WHERE v = 1)",
            "EXISTS (SELECT 1 FROM %2$s q WHERE q.k = %1$s.k)",
            "NOT EXISTS (SELECT 1 FROM %2$s q WHERE q.k = %1$s.k AND q.v > %1$s.v)",
            "%1$s.k >= (SELECT min(k) FROM %2$s)",
            "0 < (SELECT count(*) FROM %2$s q WHERE q.k = %1$s.k)")
        .formatted(anyOf(seen), table());
  }

  private String value(List<String> seen) {
    return pick(
            "%1$s.v",
            "%1$s.v",
            "%1$s.k",
            "%1$s.v + %2$s.k",
            "coalesce(%1$s.v, %2$s.k, 0)",
            "12 div %1$s.z",
            "int(%1$s.s)",
            "12 div coalesce(%1$s.z, 0)",
            "12 div (%1$s.z + %2$s.z)",
            "if(%1$s.z = 0, 0, 12 div %1$s.z + 12 div %1$s.z)",
            "nullif(%1$s.k, 0) + 12 div %1$s.z",
            "(%1$s.v + 1) * (%1$s.v + 1)",
            "named_struct('a', %1$s.v, 'b', %2$s.k).a")
        .formatted(anyOf(seen), anyOf(seen));
  }
}
