/**
 * Conversions between types. {@link Casts} builds the expressions, and {@link Casters} their
 * kernels: a loop over longs where one is exact, else a {@link Conversions conversion} of one value
 * at a time.
 */
@NullMarked
package io.spindle.sql.function.cast;

import org.jspecify.annotations.NullMarked;
