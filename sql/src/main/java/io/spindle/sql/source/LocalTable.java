package io.spindle.sql.source;

import io.spindle.lineage.Node;
import io.spindle.lineage.SourceNode;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BatchCodec;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.StructBuilder;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.types.StructType;

/** Rows that the driver holds, such as VALUES. */
public final class LocalTable implements Table {
  private final StructType schema;
  private final Batch rows;

  /**
   * @param rows of any size, even empty
   */
  public LocalTable(StructType schema, Batch rows) {
    this.schema = schema;
    this.rows = rows.load();
  }

  /** One row without columns, for a SELECT without FROM. */
  public static LocalTable oneRow() {
    return new LocalTable(new StructType(), Batch.of(1));
  }

  public static LocalTable empty(StructType schema) {
    return new LocalTable(schema, new StructBuilder(Layout.fieldsOf(schema), 0).buildBatch());
  }

  public Batch rows() {
    return rows;
  }

  @Override
  public String describe() {
    return rows.size() == 1 ? "1 local row" : rows.size() + " local rows";
  }

  @Override
  public StructType schema() {
    return schema;
  }

  @Override
  public TableStatistics statistics(ScanRequest request, QueryContext context) {
    return TableStatistics.ofRows(rows.size(), request);
  }

  @Override
  public Node<Batch> scan(ScanRequest request, QueryContext context) {
    return new Slices(context, rows.project(request.columnArray()).load());
  }

  /** Sends each task its rows. */
  private static final class Slices extends SourceNode<Batch> {
    private final transient Batch rows;
    private final int batchSize;
    private final int count;

    Slices(QueryContext context, Batch rows) {
      super(context.application().ids(), null);
      this.rows = rows;
      this.batchSize = context.batchSize();
      this.count = Math.max(1, Math.min(rows.size(), context.slots()));
    }

    @Override
    protected int countPartitions() {
      return count;
    }

    @Override
    public List<byte[]> describe(int partition) {
      Batch slice =
          rows.slice(
              (int) ((long) rows.size() * partition / count),
              (int) (rows.size() * (partition + 1L) / count));
      List<byte[]> encoded = new ArrayList<>();
      Batches.slices(slice, batchSize).forEach(batch -> encoded.add(BatchCodec.toBytes(batch)));
      return encoded;
    }

    @Override
    protected Iterator<Batch> compute(int partition, TaskScope task) {
      return BatchCodec.fromBytes(description(partition, task)).iterator();
    }
  }
}
