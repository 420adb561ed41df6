package io.spindle.sql.jdbc;

import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.pipeline.Sink;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.vector.Batch;
import io.spindle.task.Metric;
import io.spindle.task.TaskScope;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.function.IntFunction;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/**
 * Inserts one partition's rows in one transaction, and gives the number of its attempt.
 *
 * @param insert has a parameter for each column and then, if {@code marksRows}, one for that number
 * @param isolation one of {@link Connection}'s levels
 */
record InsertTask(
    Connector connector,
    String insert,
    boolean marksRows,
    StructType schema,
    ZoneId zone,
    int batchSize,
    int isolation)
    implements PartitionAction<Batch, Long> {
  @Override
  public void run(Node<Batch> node, int partition, TaskScope task, Sink<Long> results)
      throws Exception {
    Iterator<Batch> batches = node.iterator(partition, task);
    if (!batches.hasNext()) {
      return;
    }
    try (Connection connection = connector.open();
        PreparedStatement statement = connector.prepare(connection, insert)) {
      boolean isTransaction =
          isolation != Connection.TRANSACTION_NONE
              && connection.getMetaData().supportsTransactions();
      if (isTransaction && connection.getMetaData().supportsTransactionIsolationLevel(isolation)) {
        connection.setTransactionIsolation(isolation);
      }
      connection.setAutoCommit(!isTransaction);
      try {
        insertAll(batches, statement, task);
        task.checkNotKilled();
        if (isTransaction) {
          connection.commit();
        }
      } catch (Exception failure) {
        JdbcWrite.rollBack(connection, failure);
        throw failure;
      }
    }
    results.accept(task.identity().taskId());
  }

  private void insertAll(Iterator<Batch> batches, PreparedStatement statement, TaskScope task)
      throws java.sql.SQLException {
    JdbcValues values = new JdbcValues(connector.kind(), zone);
    RowReader reader = new RowReader(false);
    long count = 0;
    while (batches.hasNext()) {
      task.checkNotKilled();
      Batch batch = batches.next();
      IntFunction<Row> rows = reader.rows(batch.columns(), schema);
      for (int index = 0; index < batch.size(); index++) {
        Row row = rows.apply(index);
        for (int i = 0; i < row.size(); i++) {
          values.set(statement, i + 1, row.get(i), schema.apply(i).dataType());
        }
        if (marksRows) {
          statement.setLong(row.size() + 1, task.identity().taskId());
        }
        statement.addBatch();
        if (++count % batchSize == 0) {
          statement.executeBatch();
        }
      }
    }
    statement.executeBatch();
    task.metrics().add(Metric.OUTPUT_RECORDS, count);
  }
}
