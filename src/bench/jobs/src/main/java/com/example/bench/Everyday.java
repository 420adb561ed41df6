package com.example.bench;

import static org.apache.spark.sql.functions.avg;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.lag;
import static org.apache.spark.sql.functions.max;
import static org.apache.spark.sql.functions.regexp_extract;
import static org.apache.spark.sql.functions.regexp_replace;
import static org.apache.spark.sql.functions.row_number;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.functions.when;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.expressions.WindowSpec;
import org.apache.spark.sql.types.DataTypes;

/**
 * The SQL jobs that teams run from day to day, over {@link Events}: some as text, some as DataFrame
 * calls.
 */
final class Everyday {
  private Everyday() {}

  static Map<String, Workload> all() {
    Map<String, Workload> all = new LinkedHashMap<>();
    all.put(
        "csv-to-parquet",
        data ->
            toPartitionedParquet(
                data.spark()
                    .read()
                    .option("header", true)
                    .option("inferSchema", true)
                    .csv(data.path("csv")),
                data));
    all.put(
        "json-to-parquet",
        data -> toPartitionedParquet(data.spark().read().json(data.path("json")), data));
    all.put("parquet-write", data -> copy(data, "parquet"));
    all.put("orc-write", data -> copy(data, "orc"));
    all.put("orc-scan", Everyday::orcScan);
    all.put("nested-scan", Everyday::nestedScan);
    all.put(
        "strings",
        data ->
            query(
                data,
                "SELECT upper(note), concat_ws('-', country, kind, substring(url, 9, 12)), length(trim(note)), split(url, '/')[4], lpad(kind, 10, '*'), replace(url, 'item', 'product'), instr(note, 'for') FROM events WHERE url NOT LIKE '%shop7.%'"));
    all.put("regex", Everyday::regex);
    all.put(
        "dates",
        data ->
            query(
                data,
                "SELECT date_format(at, 'yyyy-MM-dd HH:mm'), date_trunc('week', at), add_months(at, quantity), dayofweek(at), hour(at), datediff(DATE '2025-01-01', at), to_timestamp(string(at), 'yyyy-MM-dd HH:mm:ss') FROM events"));
    all.put("windows", Everyday::windows);
    all.put(
        "aggregate-many",
        data ->
            Digests.of(
                events(data)
                    .groupBy("user")
                    .agg(count("*"), sum("amount"), avg("quantity"), max("at"))));
    all.put(
        "drop-duplicates",
        data -> Digests.of(events(data).select("user", "country", "kind").dropDuplicates()));
    all.put("sql-skewed-join", Everyday::skewedJoin);
    all.put(
        "range-join",
        data ->
            query(
                data,
                "SELECT band, count(*), sum(quantity) FROM events JOIN (SELECT id AS band, id * 4 AS low, id * 4 + 6 AS high FROM range(256)) ON score BETWEEN low AND high GROUP BY band"));
    all.put("udf", Everyday::userFunctions);
    all.put("beans", Everyday::beans);
    all.put("cached-table", Everyday::cachedTable);
    all.put("large-collect", Everyday::largeCollect);
    all.put(
        "small-files",
        data ->
            Digests.of(
                data.spark()
                    .read()
                    .parquet(data.path("small"))
                    .groupBy("country")
                    .agg(sum("amount"), count("note"))));
    all.put("ten-rows", Everyday::tenRows);
    all.put("trivial-sql", Everyday::tenRows);
    return all;
  }

  private static Dataset<Row> events(Data data) {
    return data.spark().read().parquet(data.path("events"));
  }

  private static String query(Data data, String text) {
    events(data).createOrReplaceTempView("events");
    return Digests.of(data.spark().sql(text));
  }

  private static String toPartitionedParquet(Dataset<Row> rows, Data data) {
    rows.where("quantity > 1").write().partitionBy("country").parquet(data.output());
    return Digests.of(
        data.spark().read().parquet(data.output()).groupBy("country").agg(sum("id"), max("note")));
  }

  private static String copy(Data data, String format) {
    events(data).write().format(format).save(data.output());
    return Digests.of(data.spark().read().format(format).load(data.output()).select("id", "kind"));
  }

  private static String orcScan(Data data) {
    return Digests.of(
        data.spark()
            .read()
            .orc(data.path("orc"))
            .where(col("quantity").gt(2).and(col("kind").notEqual("view")))
            .groupBy("country")
            .agg(sum("amount"), max("score"), max("at"), count("note"), max("user")));
  }

  private static String nestedScan(Data data) {
    return Digests.of(
        data.spark()
            .read()
            .parquet(data.path("nested"))
            .where(col("tags").getItem("kind").notEqual("view"))
            .select(col("visitor.place.country"), explode(col("items")).as("item"))
            .groupBy(col("country"), col("item.sku"))
            .agg(sum("item.price")));
  }

  private static String regex(Data data) {
    return Digests.of(
        events(data)
            .where(col("url").rlike("shop[0-9]*[02468]\\."))
            .select(
                regexp_extract(col("url"), "/item/(\\d+)", 1),
                regexp_replace(col("note"), "[0-9]+", "#")));
  }

  private static String windows(Data data) {
    WindowSpec byUser = Window.partitionBy("user").orderBy("id");
    return Digests.of(
        events(data)
            .select(
                col("id"),
                row_number().over(byUser),
                lag("at", 1).over(byUser),
                sum("amount").over(byUser),
                sum("quantity")
                    .over(
                        Window.partitionBy("country")
                            .orderBy("id")
                            .rowsBetween(Window.unboundedPreceding(), 0))));
  }

  private static String skewedJoin(Data data) {
    return Digests.of(
        events(data)
            .withColumn("user", when(col("id").mod(2).equalTo(0), 7).otherwise(col("user")))
            .join(data.spark().read().parquet(data.path("users")), "user")
            .select("id", "name", "segment", "amount"));
  }

  private static String userFunctions(Data data) {
    UserDefinedFunction host =
        udf(
            (UDF1<String, String>) url -> url.substring(8, url.indexOf('/', 8)),
            DataTypes.StringType);
    UserDefinedFunction weight =
        udf(
            (UDF2<Double, Integer, Double>) (score, quantity) -> Math.sqrt(score) * quantity,
            DataTypes.DoubleType);
    return Digests.of(
        events(data).select(host.apply(col("url")), weight.apply(col("score"), col("quantity"))));
  }

  private static String beans(Data data) {
    return Digests.of(
        events(data)
            .select("id", "country", "score", "quantity")
            .as(Encoders.bean(Sale.class))
            .filter((FilterFunction<Sale>) sale -> sale.getQuantity() > 1)
            .map(
                (MapFunction<Sale, Sale>)
                    sale -> {
                      sale.setScore(sale.getScore() * sale.getQuantity());
                      return sale;
                    },
                Encoders.bean(Sale.class))
            .toDF());
  }

  private static String cachedTable(Data data) {
    Dataset<Row> cached =
        events(data).select("user", "country", "kind", "amount", "quantity").cache();
    StringBuilder digests = new StringBuilder();
    for (int quantity = 1; quantity <= 5; quantity++) {
      digests.append(
          Digests.of(
              cached
                  .where(col("quantity").geq(quantity))
                  .groupBy("country", "kind")
                  .agg(sum("amount"))));
    }
    cached.unpersist(true);
    return digests.toString();
  }

  private static long largeCollect(Data data) {
    long digest = 0;
    for (Row row :
        events(data).where("id % 3 = 0").select("id", "country", "url", "score").collectAsList()) {
      digest +=
          row.getLong(0)
              + row.getString(1).length()
              + row.getString(2).length()
              + (long) row.getDouble(3);
    }
    return digest;
  }

  private static int tenRows(Data data) {
    return data.spark()
        .sql("SELECT id % 3 AS bucket, sum(id) FROM range(10) GROUP BY 1 ORDER BY 1")
        .collectAsList()
        .toString()
        .hashCode();
  }
}
