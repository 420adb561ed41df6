/** How Parquet's schemas and types map to SQL's, in both directions. Start at {@link Field}. */
@NullMarked
package io.spindle.sql.parquet.schema;

import org.jspecify.annotations.NullMarked;
