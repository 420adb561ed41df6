package io.spindle.sql.execute;

import static java.util.Objects.requireNonNull;

import io.spindle.lineage.Node;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.optimize.Estimate;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.source.NodeTable;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.ScanRequest;
import io.spindle.sql.source.Table;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A query's rows, kept as encoded batches. Nothing is planned or computed until they are first
 * read.
 */
final class StoredTable implements Table {
  private final String description;
  private final List<Attribute> columns;
  private final Supplier<Query> query;
  private final Consumer<Node<byte[]>> keep;
  private final int batchSize;
  private @Nullable Query planned;
  private @Nullable Estimate estimate;
  private @Nullable Node<byte[]> stored;

  /**
   * @param keep marks the node that computes the rows as cached or checkpointed
   */
  StoredTable(
      String description,
      List<Attribute> columns,
      Supplier<Query> query,
      Consumer<Node<byte[]>> keep,
      int batchSize) {
    this.description = description;
    this.columns = List.copyOf(columns);
    this.query = query;
    this.keep = keep;
    this.batchSize = batchSize;
  }

  @Override
  public String describe() {
    return description;
  }

  @Override
  public StructType schema() {
    return Plans.schemaOf(columns);
  }

  @Override
  public boolean isRepeatable() {
    return false;
  }

  private synchronized Estimate estimate() {
    if (estimate == null) {
      planned = query.get();
      estimate = planned.estimate();
    }
    return estimate;
  }

  synchronized Node<byte[]> node() {
    if (stored == null) {
      estimate();
      stored =
          new EncodedBatches.Encode(
              requireNonNull(planned).node(), Exprs.types(columns), batchSize);
      planned = null;
      keep.accept(stored);
    }
    return stored;
  }

  /** Null if it was never read. */
  synchronized @Nullable Node<byte[]> nodeIfPlanned() {
    return stored;
  }

  @Override
  public TableStatistics statistics(ScanRequest request, QueryContext context) {
    Estimate rows = estimate();
    return new TableStatistics(
        rows.rows(),
        Lists.map(request.columns(), column -> rows.of(columns.get(column)).asStatistics()));
  }

  @Override
  public Node<Batch> scan(ScanRequest request, QueryContext context) {
    return new NodeTable(description, schema(), new EncodedBatches.Decode(node()))
        .scan(request, context);
  }
}
