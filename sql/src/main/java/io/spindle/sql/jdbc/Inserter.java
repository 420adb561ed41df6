package io.spindle.sql.jdbc;

import io.spindle.sql.row.RowReader;
import io.spindle.sql.vector.Batch;
import io.spindle.task.Metric;
import io.spindle.task.TaskScope;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/**
 * Sends rows to a table, in batches of INSERT.
 *
 * @param columns quoted, in the order of the schema
 * @param isolation one of {@link Connection}'s levels
 */
record Inserter(
    Connector connector,
    List<String> columns,
    StructType schema,
    ZoneId zone,
    int batchSize,
    int isolation)
    implements Serializable {
  /** The column of a staging table that tells which attempt of a task wrote a row. */
  static final String ATTEMPT = "spindle_attempt";

  static final long UNMARKED = -1;

  static Inserter of(JdbcOptions options, List<String> columns, StructType schema) {
    int isolation =
        switch (options.text("isolationLevel").toUpperCase(Locale.ROOT)) {
          case "NONE" -> Connection.TRANSACTION_NONE;
          case "", "READ_UNCOMMITTED" -> Connection.TRANSACTION_READ_UNCOMMITTED;
          case "READ_COMMITTED" -> Connection.TRANSACTION_READ_COMMITTED;
          case "REPEATABLE_READ" -> Connection.TRANSACTION_REPEATABLE_READ;
          case "SERIALIZABLE" -> Connection.TRANSACTION_SERIALIZABLE;
          default ->
              throw new IllegalArgumentException(
                  "The option isolationLevel must be NONE, READ_UNCOMMITTED, READ_COMMITTED, REPEATABLE_READ or SERIALIZABLE.");
        };
    return new Inserter(
        options.connector(),
        List.copyOf(columns),
        schema,
        options.zone(),
        Math.max(1, options.count("batchsize", 1000)),
        isolation);
  }

  /**
   * Inserts a partition on a connection of its own, in one transaction, and counts its rows.
   *
   * @param attempt the value of {@link #ATTEMPT}, or {@link #UNMARKED}
   * @param beforeCommit throws to roll the rows back
   */
  long inTask(
      String table, long attempt, Iterator<Batch> batches, TaskScope task, Runnable beforeCommit)
      throws SQLException {
    long[] count = {0};
    try (Connection connection = connector.open()) {
      if (isolation == Connection.TRANSACTION_NONE) {
        beforeCommit.run();
        count[0] = insert(connection, table, attempt, batches, task::checkNotKilled);
      } else {
        if (connection.getMetaData().supportsTransactionIsolationLevel(isolation)) {
          connection.setTransactionIsolation(isolation);
        }
        Transactions.run(
            connection,
            () -> {
              count[0] = insert(connection, table, attempt, batches, task::checkNotKilled);
              beforeCommit.run();
            });
      }
    }
    task.metrics().add(Metric.OUTPUT_RECORDS, count[0]);
    return count[0];
  }

  long insert(
      Connection connection,
      String table,
      long attempt,
      Iterator<Batch> batches,
      Runnable beforeBatch)
      throws SQLException {
    boolean isMarked = attempt != UNMARKED;
    String sql =
        "INSERT INTO %s (%s%s) VALUES (%s)"
            .formatted(
                table,
                String.join(", ", columns),
                isMarked ? ", " + ATTEMPT : "",
                String.join(", ", Collections.nCopies(columns.size() + (isMarked ? 1 : 0), "?")));
    JdbcValues values = new JdbcValues(connector.dialect(), zone);
    RowReader reader = new RowReader(false);
    long count = 0;
    try (PreparedStatement statement = connector.prepare(connection, sql)) {
      while (batches.hasNext()) {
        beforeBatch.run();
        Batch batch = batches.next();
        IntFunction<Row> rows = reader.rows(batch.columns(), schema);
        for (int index = 0; index < batch.size(); index++) {
          Row row = rows.apply(index);
          for (int i = 0; i < row.size(); i++) {
            values.set(statement, i + 1, row.get(i), schema.apply(i).dataType());
          }
          if (isMarked) {
            statement.setLong(row.size() + 1, attempt);
          }
          statement.addBatch();
          if (++count % batchSize == 0) {
            statement.executeBatch();
          }
        }
      }
      statement.executeBatch();
    }
    return count;
  }
}
