package com.example.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Ten queries that were written after the tuning, over a schema of their own: eight million flights
 * at scale 1.
 */
final class Flights {
  private static final List<String> TABLES = List.of("flights", "airports", "planes", "weather");

  private static final List<String> QUERIES =
      List.of(
          "SELECT carrier, month(day), count(*), avg(delay), sum(CASE WHEN delay > 15 THEN 1 ELSE 0 END) FROM flights GROUP BY 1, 2",
          """
      SELECT a.state, b.state, count(*), sum(fare * seats) FROM flights JOIN airports a ON origin = a.code JOIN airports b ON destination = b.code
      JOIN planes USING (tail) WHERE built < 2005 GROUP BY 1, 2""",
          "SELECT origin, count(DISTINCT tail), count(DISTINCT destination), max(delay) FROM flights WHERE day >= '2023-07-01' GROUP BY origin",
          """
      SELECT * FROM (SELECT origin, id, delay, row_number() OVER (PARTITION BY origin ORDER BY delay DESC, id) AS place FROM flights WHERE delay IS NOT NULL)
      WHERE place <= 5""",
          """
      SELECT floor(wind / 10), count(*), avg(delay) FROM flights f JOIN weather w ON f.origin = w.code AND f.day = w.day AND f.hour = w.hour GROUP BY 1""",
          "SELECT tail, count(*) FROM flights f WHERE delay > (SELECT 3 * avg(delay) + 60 FROM flights g WHERE g.tail = f.tail) GROUP BY tail",
          "SELECT tail, maker FROM planes p WHERE NOT EXISTS (SELECT 1 FROM flights f WHERE f.tail = p.tail AND delay IS NULL AND carrier = 'C3' AND hour < 3)",
          "SELECT state, carrier, quarter(day) AS q, sum(fare), count(delay) FROM flights JOIN airports ON origin = code GROUP BY CUBE (state, carrier, quarter(day))",
          """
      SELECT origin, day, sum(n) OVER (PARTITION BY origin ORDER BY day ROWS 6 PRECEDING), n - lag(n, 7) OVER (PARTITION BY origin ORDER BY day)
      FROM (SELECT origin, day, count(*) AS n FROM flights GROUP BY 1, 2)""",
          """
      SELECT origin || '-' || destination AS route, percentile(delay, 0.5) FROM flights WHERE carrier IN ('C1', 'C2') AND (origin, destination) IN
      (SELECT destination, origin FROM flights WHERE fare > 490) GROUP BY 1""");

  private Flights() {}

  static Map<String, Workload> all() {
    Map<String, Workload> all = new LinkedHashMap<>();
    for (String query : QUERIES) {
      all.put(
          "flights-" + (all.size() + 1),
          data -> {
            TABLES.stream()
                .filter(query::contains)
                .forEach(
                    table ->
                        data.spark()
                            .read()
                            .parquet(data.path(table))
                            .createOrReplaceTempView(table));
            return Digests.of(data.spark().sql(query));
          });
    }
    return all;
  }

  static String write(Data data) {
    write(
        data,
        "flights",
        data.scaled(8_000_000),
        "id",
        "date_add(DATE '2023-01-01', int(id * 365 div " + data.scaled(8_000_000) + ")) AS day",
        "int(" + Events.draw(1, 24) + ") AS hour",
        "concat('C', " + Events.draw(2, 14) + ") AS carrier",
        "concat('N', " + Events.draw(3, 6_000) + ") AS tail",
        "concat('A', least(" + Events.draw(4, 300) + ", " + Events.draw(5, 300) + ")) AS origin",
        "concat('A', " + Events.draw(6, 300) + ") AS destination",
        "if("
            + Events.draw(7, 50)
            + " = 0, NULL, int(3000 div (10 + "
            + Events.draw(8, 1000)
            + ") - 8)) AS delay",
        "CAST(" + Events.draw(9, 50_000) + " / 100 AS DECIMAL(8,2)) AS fare");
    write(
        data,
        "airports",
        300,
        "concat('A', id) AS code",
        "concat('S', " + Events.draw(1, 45) + ") AS state");
    write(
        data,
        "planes",
        6_000,
        "concat('N', id) AS tail",
        "concat('M', " + Events.draw(1, 6) + ") AS maker",
        "int(1990 + " + Events.draw(2, 33) + ") AS built",
        "int(50 + " + Events.draw(3, 300) + ") AS seats");
    write(
        data,
        "weather",
        300 * 365 * 24,
        "concat('A', id % 300) AS code",
        "date_add(DATE '2023-01-01', int(id div 7200)) AS day",
        "int(id div 300 % 24) AS hour",
        Events.draw(1, 800) + " / 10 AS wind");
    return "written";
  }

  private static void write(Data data, String table, int rows, String... columns) {
    data.spark()
        .range(0, rows, 1, rows > 100_000 ? 4 : 1)
        .selectExpr(columns)
        .write()
        .parquet(data.path(table));
  }
}
