/** Sorting, in memory and on disk, and reading sorted streams. Start at {@link SortOperator}. */
@NullMarked
package io.spindle.sql.operator.sort;

import org.jspecify.annotations.NullMarked;
