package io.spindle.sql.parquet.read;

import io.spindle.sql.vector.Vector;
import org.jspecify.annotations.Nullable;

/** One column of one row group. */
interface ColumnReader {
  /**
   * Some rows of a batch. A batch may be asked for again, but never after a later one.
   *
   * @param first the batch's first row in the row group
   * @param rows within the batch, ascending and not empty; null for all
   */
  Vector read(long first, int size, int @Nullable [] rows);

  /** Where the page that holds {@code row} ends, if that is known without reading anything. */
  default long pageEnd(long row) {
    return Long.MAX_VALUE;
  }

  default void close() {}
}
