package com.example.bench.tpcds;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.example.bench.QuerySuite;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * The 99 queries, four of them in two parts. The arguments are a directory, a scale, and
 * {@linkplain QuerySuite#run steps}.
 */
public final class Tpcds extends QuerySuite {
  private static final int COUNT = 99;
  private static final Set<Integer> IN_TWO_PARTS = Set.of(14, 23, 24, 39);

  private final double scale;

  private Tpcds(String directory, double scale) {
    super(directory);
    this.scale = scale;
  }

  public static void main(String[] args) throws IOException {
    new Tpcds(args[0], Double.parseDouble(args[1]))
        .run("TPC-DS", Arrays.asList(args).subList(2, args.length));
  }

  @Override
  protected List<String> tables() {
    return Tables.NAMES;
  }

  @Override
  protected Dataset<Row> generate(SparkSession spark, String table) {
    return Tables.generate(spark, table, scale);
  }

  @Override
  protected Map<String, String> queries() throws IOException {
    Map<String, String> texts = new LinkedHashMap<>();
    for (int query = 1; query <= COUNT; query++) {
      for (String part : IN_TWO_PARTS.contains(query) ? List.of("a", "b") : List.of("")) {
        texts.put("q" + query + part, textOf("q" + query + part));
      }
    }
    return texts;
  }

  private static String textOf(String query) throws IOException {
    try (InputStream in = Tpcds.class.getResourceAsStream("/tpcds/" + query + ".sql")) {
      if (in == null) {
        throw new IOException(
            "This jar was built without the TPC-DS queries. Build it with -Dtpcds.");
      }
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
