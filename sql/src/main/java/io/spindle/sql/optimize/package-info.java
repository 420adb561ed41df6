/**
 * Rewrites a plan into a cheaper one with the same rows. Start at {@link Optimizer}, which lists
 * the rules in order; each is one pass over the plan. How joins and shuffles run is decided later,
 * from measured sizes.
 */
@NullMarked
package io.spindle.sql.optimize;

import org.jspecify.annotations.NullMarked;
