/**
 * Variables that the driver and its tasks share. Start at {@link Broadcasts} and {@link
 * AccumulatorLink}. Both are used from users' threads, task threads and the scheduler's thread.
 */
@NullMarked
package io.spindle.shared;

import org.jspecify.annotations.NullMarked;
