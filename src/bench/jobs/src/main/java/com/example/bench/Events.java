package com.example.bench;

import static org.apache.spark.sql.functions.col;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * The input of {@link Everyday}: six million events at scale 1, and parts of them in other forms.
 */
final class Events {
  static final int COUNT = 6_000_000;
  static final int USERS = 1_500_000;

  private Events() {}

  static String write(Data data) {
    int users = data.scaled(USERS);
    data.spark()
        .range(0, data.scaled(COUNT), 1, 4)
        .selectExpr(
            "id",
            draw(1, users) + " AS user",
            "timestamp_seconds(1700000000 + id * 3 + " + draw(2, 600) + ") AS at",
            "concat('C', " + draw(3, 12) + ") AS country",
            "element_at(array('view', 'click', 'cart', 'purchase'), 1 + int("
                + draw(4, 4)
                + ")) AS kind",
            "concat('https://shop', "
                + draw(5, 50)
                + ", '.example/item/', "
                + draw(6, 900_000)
                + ", '?ref=', hex("
                + draw(7, 60_000)
                + ")) AS url",
            "if("
                + draw(8, 10)
                + " = 0, NULL, concat_ws(' ', 'Order', conv("
                + draw(9, 1 << 30)
                + ", 10, 36), 'for', lower(conv("
                + draw(10, 1 << 30)
                + ", 10, 36)), '')) AS note",
            "CAST(" + draw(11, 100_000) + " / 100 AS DECIMAL(10,2)) AS amount",
            draw(12, 1 << 20) + " / 1024 AS score",
            "int(1 + " + draw(13, 9) + ") AS quantity")
        .write()
        .parquet(data.path("events"));
    Dataset<Row> events = data.spark().read().parquet(data.path("events"));
    events.write().orc(data.path("orc"));
    events.where("id % 3 = 0").write().option("header", true).csv(data.path("csv"));
    events.where("id % 4 = 0").write().json(data.path("json"));
    events
        .where("id % 2 = 0")
        .selectExpr(
            "id",
            "named_struct('user', user, 'place', named_struct('country', country, 'url', url), 'note', note) AS visitor",
            "transform(sequence(1, 1 + quantity % 4), i -> named_struct('sku', (user + i) % 5000, 'price', amount, 'label', kind)) AS items",
            "map('kind', kind, 'country', country) AS tags")
        .write()
        .parquet(data.path("nested"));
    events
        .where(col("id").lt(data.scaled(1_000_000)))
        .repartition(2)
        .write()
        .option("maxRecordsPerFile", 100)
        .parquet(data.path("small"));
    data.spark()
        .range(users)
        .selectExpr(
            "id AS user", "concat('name', id) AS name", "int(" + draw(14, 200) + ") AS segment")
        .write()
        .parquet(data.path("users"));
    return "written";
  }

  /** An expression for a number below {@code bound} that depends on the row's id alone. */
  static String draw(int stream, int bound) {
    return "pmod(xxhash64(id, " + stream + "), " + bound + ")";
  }
}
