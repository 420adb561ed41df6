/**
 * Runs users' Java code inside queries: {@link RowFunction} for each row and {@link GroupFunction}
 * for each group. Values are converted to and from objects a column at a time.
 */
@NullMarked
package io.spindle.sql.udf;

import org.jspecify.annotations.NullMarked;
