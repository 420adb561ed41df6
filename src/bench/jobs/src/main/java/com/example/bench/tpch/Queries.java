package com.example.bench.tpch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** The queries, with their validation parameters, and the tables that they name. */
final class Queries {
  static final int COUNT = 22;
  static final List<String> TABLES =
      List.of("lineitem", "orders", "partsupp", "part", "customer", "supplier", "nation", "region");

  private Queries() {}

  static String textOf(int query, BigDecimal scale) throws IOException {
    try (InputStream in = requireNonNull(Queries.class.getResourceAsStream("q" + query + ".sql"))) {
      BigDecimal fraction = new BigDecimal("0.0001").divide(scale, 10, RoundingMode.HALF_UP);
      return new String(in.readAllBytes(), UTF_8).replace("[FRACTION]", fraction.toPlainString());
    }
  }
}
