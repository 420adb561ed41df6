/** The Parquet format and its settings. Start at {@link ParquetFormat}. */
@NullMarked
package io.spindle.sql.parquet;

import org.jspecify.annotations.NullMarked;
