/**
 * Places tasks on executors and retries them. Start at {@link TaskScheduler}. A {@link TaskSet} is
 * one attempt at a stage; what its results mean is left to its {@link TaskSetOwner}.
 */
@NullMarked
package io.spindle.scheduler.task;

import org.jspecify.annotations.NullMarked;
