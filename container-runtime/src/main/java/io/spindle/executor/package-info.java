/**
 * Runs tasks. Start at {@link Executor}, which takes the driver's messages on any thread and never
 * makes it wait. Each slot is a thread of {@link TaskSlots}; a {@link TaskRun} is one task on it.
 */
@NullMarked
package io.spindle.executor;

import org.jspecify.annotations.NullMarked;
