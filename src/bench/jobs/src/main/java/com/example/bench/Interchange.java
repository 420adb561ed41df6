package com.example.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Writes every type in every format, or prints a digest of what some writers' files hold. Its
 * arguments are a folder and then steps, each of which is write:NAME or read:NAME.
 */
public final class Interchange {
  private static final List<String> ATOMS =
      List.of(
          "id % 3 = 0",
          "CAST(id % 256 - 128 AS TINYINT)",
          "CAST(id * 31 % 30000 AS SMALLINT)",
          "CAST(IF(id % 200 = 1, id * 99991, id % 90) - 40 AS INT)",
          "xxhash64(id)",
          "CAST(IF(id % 999 = 1, 'NaN', CAST(id / 8 AS STRING)) AS FLOAT)",
          "IF(id % 501 = 1, double('-inf'), id * 1.37e-2 * pow(10, id % 9 - 4))",
          "CAST(id * 1.01 - 5000 AS DECIMAL(9, 2))",
          "CAST(xxhash64(id) AS DECIMAL(19, 0)) * 12345.0000000001",
          "element_at(array('plain', '', 'a,b', 'say \"hi\"', 'back\\\\slash,', 'two\\nlines', 'é日本😀', '#'), CAST(id % 8 AS INT) + 1)",
          "md5(CAST(id AS STRING))",
          "date_from_unix_date(CAST(id * 40 - 100000 AS INT))",
          "timestamp_millis(id * 400000123 - 2000000000000)",
          "TIMESTAMP_NTZ '2024-03-31 00:00:00' + make_dt_interval(0, 0, 0, id * 1.5)",
          "make_dt_interval(CAST(id AS INT), 1, 2, 3.5)",
          "make_ym_interval(CAST(id % 99 AS INT), 5)");
  private static final List<String> OTHERS =
      List.of(
          "unhex(md5(CAST(id AS STRING)))",
          "array_repeat(IF(id % 4 = 0, NULL, id), CAST(id % 4 AS INT) + 1)",
          "map('a', id, 'b', NULL)",
          "named_struct('x', IF(id % 5 = 0, NULL, array(named_struct('y', CAST(id AS STRING)))), 'z', id % 2 = 0)");
  private static final List<String> CASES =
      List.of(
          "parquet snappy",
          "parquet zstd",
          "orc zstd",
          "orc none",
          "orc zlib",
          "orc snappy",
          "orc lz4",
          "orc lzo",
          "json none",
          "json gzip",
          "csv none",
          "csv bzip2",
          "text none",
          "text snappy",
          "text lz4",
          "text deflate");

  /** All but the first make a reader skip row groups, and seek. */
  private static final List<String> FILTERS =
      List.of(
          "true",
          "id > 10500",
          "c7 > 5500 AND c11 > '2000-01-01' AND c12 > '2000-01-01' AND c9 < 'q' AND c0 AND c5 > 1");

  private Interchange() {}

  public static void main(String[] args) throws java.io.IOException {
    try (SparkSession spark =
        SparkSession.builder().config("spark.sql.session.timeZone", "Europe/Paris").getOrCreate()) {
      for (String step : Arrays.asList(args).subList(1, args.length)) {
        for (String each : CASES) {
          String format = each.substring(0, each.indexOf(' '));
          String path =
              Path.of(args[0], step.substring(step.indexOf(':') + 1), each.replace(' ', '-'))
                  .toString();
          Map<String, String> options =
              Map.of(
                  "compression",
                  each.substring(format.length() + 1),
                  "header",
                  "true",
                  "nullValue",
                  "NULL",
                  "multiLine",
                  String.valueOf(format.equals("csv")));
          Dataset<Row> source = source(spark, format);
          if (step.startsWith("write:")) {
            source.write().format(format).options(options).save(path);
            continue;
          }
          // A format that holds a schema must also give it back.
          var reader = spark.read().format(format).options(options);
          Dataset<Row> read =
              (format.equals("csv") || format.equals("json")
                      ? reader.schema(source.schema())
                      : reader)
                  .load(path);
          for (String filter :
              format.equals("orc") || format.equals("parquet") ? FILTERS : FILTERS.subList(0, 1)) {
            System.out.println(
                String.join("\t", step, each + " where " + filter, digest(read.where(filter))));
          }
        }
      }
    }
  }

  private static Dataset<Row> source(SparkSession spark, String format) {
    List<String> columns = new ArrayList<>(List.of("id"));
    for (String value :
        Stream.concat(ATOMS.stream(), format.equals("csv") ? Stream.empty() : OTHERS.stream())
            .toList()) {
      int number = columns.size() - 1;
      columns.add("IF(id %% 23 = %d, NULL, %s) c%d".formatted(number, value, number));
    }
    Dataset<Row> rows = spark.range(0, 12_000, 1, 1).selectExpr(columns.toArray(String[]::new));
    return format.equals("text") ? rows.selectExpr("concat(c10, ' é') value") : rows;
  }

  /** The number of rows, and each column's type and hash. */
  private static String digest(Dataset<Row> rows) {
    List<Row> texts =
        rows.selectExpr(
                Arrays.stream(rows.columns())
                    .map(name -> "CAST(" + name + " AS STRING)")
                    .toArray(String[]::new))
            .collectAsList();
    StringJoiner digest = new StringJoiner(" ").add(String.valueOf(texts.size()));
    for (int i = 0; i < rows.columns().length; i++) {
      int column = i;
      digest.add(
          rows.schema().fields()[i].dataType().simpleString()
              + "="
              + texts.stream().map(row -> String.valueOf(row.get(column))).toList().hashCode());
    }
    return digest.toString();
  }
}
