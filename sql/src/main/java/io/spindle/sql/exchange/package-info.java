/**
 * Moves batches between stages, through the same shuffle as RDDs. Start at {@link Exchange}, which
 * is a stage's finished output as the driver sees it.
 */
@NullMarked
package io.spindle.sql.exchange;

import org.jspecify.annotations.NullMarked;
