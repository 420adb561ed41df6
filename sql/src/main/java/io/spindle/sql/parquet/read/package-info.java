/**
 * Reads Parquet into vectors. Start at {@link ParquetReader}. The library parses footers and page
 * headers; a page is fetched, checked and expanded only when a value in it is asked for.
 */
@NullMarked
package io.spindle.sql.parquet.read;

import org.jspecify.annotations.NullMarked;
