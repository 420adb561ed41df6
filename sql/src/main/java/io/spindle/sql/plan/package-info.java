/**
 * Resolved query plans, which the analyser builds and the optimiser rewrites. Start at {@link
 * Plan}. Plans are immutable and stay on the driver.
 */
@NullMarked
package io.spindle.sql.plan;

import org.jspecify.annotations.NullMarked;
