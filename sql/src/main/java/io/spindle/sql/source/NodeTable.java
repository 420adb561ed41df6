package io.spindle.sql.source;

import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.task.TaskScope;
import java.util.Iterator;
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
    return new Columns(node, request.columnArray());
  }

  private static final class Columns extends Node<Batch> {
    private final int[] columns;

    Columns(Node<Batch> parent, int[] columns) {
      super(new OneToOne(parent), null);
      this.columns = columns;
    }

    @Override
    protected int countPartitions() {
      return parent(0).partitionCount();
    }

    @Override
    protected Iterator<Batch> compute(int partition, TaskScope task) throws Exception {
      return Batches.of(this.<Batch>parent(0).iterator(partition, task))
          .map(batch -> batch.project(columns))
          .iterator();
    }
  }
}
