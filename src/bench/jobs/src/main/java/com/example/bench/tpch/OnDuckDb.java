package com.example.bench.tpch;

import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * The same queries over the same files, on DuckDB. It takes {@link Tpch}'s arguments, and counts
 * each result's rows.
 */
public final class OnDuckDb {
  private OnDuckDb() {}

  public static void main(String[] args) throws IOException, SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      for (String table : Queries.TABLES) {
        statement.execute(
            "CREATE VIEW %s AS FROM '%s/%s/*.parquet'"
                .formatted(table, args[0].replace("'", "''"), table));
      }
      for (int run = 2; run < args.length; run++) {
        for (int query = 1; query <= Queries.COUNT; query++) {
          String text = Queries.textOf(query, new BigDecimal(args[1]));
          long start = System.nanoTime();
          int count = 0;
          try (ResultSet rows = statement.executeQuery(text)) {
            while (rows.next()) {
              count++;
            }
          }
          System.out.printf("RESULT q%d %d %d%n", query, System.nanoTime() - start, count);
        }
      }
    }
  }
}
