package io.spindle.sql.jdbc;

import static java.util.Objects.requireNonNull;

import io.spindle.error.Unchecked;
import io.spindle.lineage.Node;
import io.spindle.sql.execute.QueryEngine;
import io.spindle.sql.file.Schemas;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Repartition;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One write of a query's rows to a table of another database. Tasks fill a staging table and mark
 * their rows, so any of them may run twice. One transaction then copies the rows of the attempts
 * that counted, so a job that fails leaves the table as it was.
 */
public final class JdbcWrite {
  private static final Logger LOG = LoggerFactory.getLogger(JdbcWrite.class);
  private static final String ATTEMPT = "spindle_attempt";
  private static final int LONGEST_LIST = 1000;

  private final JdbcOptions options;
  private final SaveMode mode;
  private final Connector connector;
  private final String table;

  public JdbcWrite(JdbcOptions options, SaveMode mode) {
    this.options = options;
    this.mode = mode;
    this.connector = options.connector();
    this.table = options.required("dbtable");
  }

  public void run(Plan plan, StructType schema, QueryEngine engine, QueryContext context) {
    Schemas.checkNames(schema, options.given());
    String definitions = definitionsOf(schema);
    try (Connection connection = connector.open()) {
      List<String> existing = columnsOfTable(connection);
      if (existing != null && mode == SaveMode.Ignore) {
        return;
      } else if (existing != null && mode == SaveMode.ErrorIfExists) {
        throw SqlErrors.analysis(
            "TABLE_OR_VIEW_ALREADY_EXISTS",
            "The table %s already exists. Choose another, or set the mode to overwrite or append.",
            table);
      }
      boolean keepsTable =
          existing != null && (mode == SaveMode.Append || options.flag("truncate", false));
      String columns =
          String.join(
              ", ",
              Lists.map(
                  List.of(schema.fieldNames()),
                  name ->
                      connector.quote(keepsTable ? match(name, requireNonNull(existing)) : name)));
      List<String> preparation = new ArrayList<>();
      if (existing != null && mode == SaveMode.Overwrite) {
        preparation.add(keepsTable ? emptying() : "DROP TABLE " + table);
      }
      if (!keepsTable) {
        preparation.add(
            "CREATE TABLE %s (%s) %s"
                .formatted(table, definitions, options.text("createTableOptions")));
      }
      Node<Batch> rows = engine.node(limited(plan), context.settings());
      String staging =
          table.substring(0, table.lastIndexOf('.') + 1)
              + "spindle_"
              + UUID.randomUUID().toString().replace("-", "").substring(0, 20);
      if (!options.flag("staging", true)
          || !createStaging(
              connection,
              staging,
              keepsTable
                  ? "AS SELECT %s FROM %s WHERE 1=0".formatted(columns, table)
                  : "(" + definitions + ")")) {
        inTransaction(connection, preparation);
        context.application().jobs().runAll(rows, taskFor(table, columns, false, schema));
        return;
      }
      try {
        connector.execute(
            connection,
            "ALTER TABLE %s ADD %s %s"
                .formatted(staging, ATTEMPT, JdbcTypes.nameOf(Types.LONG, connector.kind())));
        List<Long> attempts =
            context
                .application()
                .jobs()
                .runAll(rows, taskFor(staging, columns + ", " + ATTEMPT, true, schema));
        for (int from = 0; from < attempts.size(); from += LONGEST_LIST) {
          preparation.add(
              "INSERT INTO %s (%s) SELECT %s FROM %s WHERE %s IN (%s)"
                  .formatted(
                      table,
                      columns,
                      columns,
                      staging,
                      ATTEMPT,
                      String.join(
                          ", ",
                          Lists.map(
                              attempts.subList(
                                  from, Math.min(attempts.size(), from + LONGEST_LIST)),
                              String::valueOf))));
        }
        // The first connection may have been idle for hours.
        try (Connection fresh = connector.open()) {
          inTransaction(fresh, preparation);
        }
      } finally {
        drop(staging);
      }
    } catch (SQLException e) {
      throw Unchecked.rethrow(e);
    }
  }

  private Plan limited(Plan plan) {
    int most = options.count("numPartitions", 0);
    return most <= 0 ? plan : new Repartition(plan, Repartition.Kind.COALESCE, most, List.of());
  }

  /** Null if there is no such table. */
  private @Nullable List<String> columnsOfTable(Connection connection) throws SQLException {
    try (java.sql.PreparedStatement statement =
            connector.prepare(connection, "SELECT * FROM " + table + " WHERE 1=0");
        java.sql.ResultSet none = statement.executeQuery()) {
      List<String> names = new ArrayList<>();
      for (int i = 1; i <= none.getMetaData().getColumnCount(); i++) {
        names.add(none.getMetaData().getColumnLabel(i));
      }
      return names;
    } catch (SQLException perhapsAbsent) {
      // Any other cause shows when the table is created.
      return null;
    }
  }

  private String match(String name, List<String> existing) {
    return existing.contains(name)
        ? name
        : existing.stream()
            .filter(each -> options.given().keyOf(each).equals(options.given().keyOf(name)))
            .findAny()
            .orElseThrow(
                () ->
                    SqlErrors.analysis(
                        "COLUMN_NOT_DEFINED_IN_TABLE",
                        "The table %s has no column `%s`. It has %s.",
                        table,
                        name,
                        existing));
  }

  /** TRUNCATE cannot be rolled back in most databases. */
  private String emptying() {
    return connector.kind().equals("postgresql")
        ? "TRUNCATE TABLE ONLY "
            + table
            + (options.flag("cascadeTruncate", false) ? " CASCADE" : "")
        : "DELETE FROM " + table;
  }

  private String definitionsOf(StructType schema) {
    Map<String, DataType> declared = new HashMap<>();
    String given = options.text("createTableColumnTypes");
    for (StructField field :
        given.isEmpty() ? new StructField[0] : StructType.fromDDL(given).fields()) {
      declared.put(match(field.name(), List.of(schema.fieldNames())), field.dataType());
    }
    return String.join(
        ", ",
        Lists.map(
            List.of(schema.fields()),
            field ->
                connector.quote(field.name())
                    + " "
                    + JdbcTypes.nameOf(
                        declared.getOrDefault(field.name(), field.dataType()), connector.kind())
                    + (field.nullable() ? "" : " NOT NULL")));
  }

  private boolean createStaging(Connection connection, String staging, String shape) {
    try {
      connector.execute(connection, "CREATE TABLE " + staging + " " + shape);
      return true;
    } catch (SQLException refused) {
      LOG.warn(
          "Writing straight to {}, as Spark does, so a failed job may leave some of its rows: no staging table can be created beside it ({}).",
          table,
          refused.getMessage());
      return false;
    }
  }

  private InsertTask taskFor(String target, String columns, boolean marksRows, StructType schema) {
    String marks =
        String.join(", ", Collections.nCopies(schema.length() + (marksRows ? 1 : 0), "?"));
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
    return new InsertTask(
        connector,
        "INSERT INTO %s (%s) VALUES (%s)".formatted(target, columns, marks),
        marksRows,
        schema,
        options.zone(),
        Math.max(1, options.count("batchsize", 1000)),
        isolation);
  }

  private void inTransaction(Connection connection, List<String> statements) throws SQLException {
    connection.setAutoCommit(!connection.getMetaData().supportsTransactions());
    try {
      for (String statement : statements) {
        connector.execute(connection, statement);
      }
      // This commits.
      connection.setAutoCommit(true);
    } catch (SQLException failure) {
      rollBack(connection, failure);
      throw failure;
    }
  }

  /** Some drivers commit when a connection is closed. */
  static void rollBack(Connection connection, Exception cause) {
    try {
      if (!connection.getAutoCommit()) {
        connection.rollback();
      }
    } catch (SQLException e) {
      cause.addSuppressed(e);
    }
  }

  private void drop(String staging) {
    try (Connection connection = connector.open()) {
      connector.execute(connection, "DROP TABLE " + staging);
    } catch (SQLException e) {
      LOG.warn("Could not drop the table {}, which nothing needs any more.", staging, e);
    }
  }
}
