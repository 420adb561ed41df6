/**
 * What running code sees of its task and executor. Start at {@link TaskScope}; the executor
 * implements the interfaces. All of it belongs to the task's thread, except killing.
 */
@NullMarked
package io.spindle.task;

import org.jspecify.annotations.NullMarked;
