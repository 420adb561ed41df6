/**
 * Cuts jobs into stages at their shuffles and runs what is missing. Start at {@link
 * StageScheduler}. There is no separate path for recovery: after any loss, the same walk finds what
 * is missing now.
 */
@NullMarked
package io.spindle.scheduler.stage;

import org.jspecify.annotations.NullMarked;
