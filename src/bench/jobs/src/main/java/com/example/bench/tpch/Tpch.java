package com.example.bench.tpch;

import com.example.bench.QuerySuite;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * The 22 queries with their validation parameters. The arguments are a directory, a scale, and
 * {@linkplain QuerySuite#run steps}.
 */
public final class Tpch extends QuerySuite {
  private final BigDecimal scale;

  private Tpch(String directory, BigDecimal scale) {
    super(directory);
    this.scale = scale;
  }

  public static void main(String[] args) throws IOException {
    new Tpch(args[0], new BigDecimal(args[1]))
        .run("TPC-H", Arrays.asList(args).subList(2, args.length));
  }

  @Override
  protected List<String> tables() {
    return Queries.TABLES;
  }

  @Override
  protected Dataset<Row> generate(SparkSession spark, String table) {
    return Tables.generate(spark, table, scale.doubleValue());
  }

  @Override
  protected Map<String, String> queries() throws IOException {
    Map<String, String> texts = new LinkedHashMap<>();
    for (int query = 1; query <= Queries.COUNT; query++) {
      texts.put("q" + query, Queries.textOf(query, scale));
    }
    return texts;
  }
}
