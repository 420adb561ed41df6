/**
 * The driver: the one thread that runs the scheduler, and its links to executors. Start at {@link
 * Driver}. Where executors come from is left to an {@link ExecutorSource}.
 */
@NullMarked
package io.spindle.driver;

import org.jspecify.annotations.NullMarked;
