package io.spindle.sql.source;

import io.spindle.lineage.Node;
import io.spindle.sql.vector.Batch;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Rows that a query can read. It stays on the driver. Equal tables have the same rows. */
public interface Table {
  /** For plans, such as "parquet /data/orders". */
  String describe();

  StructType schema();

  /** A column that only a query that names it gets. Its position follows the schema's last. */
  default @Nullable StructField hiddenColumn() {
    return null;
  }

  /** Whether it gives the same rows every time that it is read. */
  default boolean isRepeatable() {
    return true;
  }

  /**
   * Whether a filter on a column can skip whole files, which is worth a join finding its values.
   */
  default boolean isPartitionedBy(int column) {
    return false;
  }

  /** Whether a scan may ask for a struct with only some of its fields. */
  default boolean findsFieldsByName() {
    return false;
  }

  /** A table that begins with the same so many rows, and may end sooner than this one. */
  default Table firstRows(long count) {
    return this;
  }

  /**
   * Estimates for the requested columns, before the filters except where they prune whole files.
   */
  TableStatistics statistics(ScanRequest request, QueryContext context);

  /** The requested columns, in batches that are not empty and at most the context's batch size. */
  Node<Batch> scan(ScanRequest request, QueryContext context);
}
