package io.spindle.sql.file;

import io.spindle.sql.vector.Batch;
import java.util.function.Function;
import org.apache.spark.sql.types.StructType;

/** Finds a table's files, and remembers them. Each answer is of one moment. Thread-safe. */
interface FileIndex {
  /** The columns that come from folders. */
  StructType partitionColumns();

  /**
   * @param pruning picks rows from the values of all partitions
   */
  PartitionedFiles select(Function<Batch, int[]> pruning);

  default PartitionedFiles all() {
    return select(PartitionedFiles::everyRow);
  }

  /** Whether any file that has been listed lies at or below a location. */
  boolean hasListed(String location);

  /** Has the files listed again when they are next needed. */
  void forget();
}
