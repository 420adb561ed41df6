/**
 * Decides what runs where, as a state machine. Start at {@link Scheduler}, which takes every event.
 * It owns no thread and reads no clock but the one it is given, so a simulation can drive it.
 *
 * <p>{@code stage} cuts jobs into stages and recovers lost output; {@code task} places the tasks of
 * running stages on executors; {@code data} records where blocks are. Each uses only those after
 * it.
 */
@NullMarked
package io.spindle.scheduler;

import org.jspecify.annotations.NullMarked;
