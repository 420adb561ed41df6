/**
 * Writes vectors as Parquet. Start at {@link ParquetEncoder}. A row group is held as compressed
 * pages until it is full or memory is short.
 */
@NullMarked
package io.spindle.sql.parquet.write;

import org.jspecify.annotations.NullMarked;
