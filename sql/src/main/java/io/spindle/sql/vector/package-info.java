/**
 * Columns of values, and batches of columns. Start at {@link Vector} and {@link Batch}. Vectors
 * never change, so any thread may read them; a batch or a builder belongs to one task.
 */
@NullMarked
package io.spindle.sql.vector;

import org.jspecify.annotations.NullMarked;
