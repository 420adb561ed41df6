/**
 * Joins. Every strategy holds the rows of one side, the build side, in a {@link JoinTable} and
 * streams the other past it through a {@link Probe}; they differ in how the two sides get there.
 * Start at {@link JoinSpec}. A table may be read by many tasks; the rest belongs to one.
 */
@NullMarked
package io.spindle.sql.operator.join;

import org.jspecify.annotations.NullMarked;
