package io.spindle.sql.source;

import io.spindle.lineage.Node;
import io.spindle.sql.vector.Batch;
import org.apache.spark.sql.types.StructType;

/**
 * Batches that a lineage node computes, such as those made from an RDD of rows.
 *
 * @param node gives batches with every column of the schema
 */
public record NodeTable(String describe, StructType schema, Node<Batch> node) implements Table {
  /** Nothing is known of its size, so it is taken to be large until it has been measured. */
  private static final double ROWS_PER_PARTITION = 1e6;

  @Override
  public boolean isRepeatable() {
    return false;
  }

  @Override
  public TableStatistics statistics(ScanRequest request, QueryContext context) {
    return TableStatistics.ofRows(ROWS_PER_PARTITION * node.partitionCount(), request);
  }

  @Override
  public Node<Batch> scan(ScanRequest request, QueryContext context) {
    int[] columns = request.columnArray();
    return new MappedBatches(node, batch -> batch.project(columns));
  }
}
