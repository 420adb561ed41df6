/**
 * What the scheduler's events become for a program. {@link StatusStore} is updated on the
 * scheduler's thread and read from any; {@link ListenerBus} calls listeners on a thread of its own.
 */
@NullMarked
package io.spindle.status;

import org.jspecify.annotations.NullMarked;
