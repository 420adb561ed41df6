/**
 * Turns the engine's events into views. Start at {@link Recorder}. An event only changes a few
 * counters, on the scheduler's thread; views are made when somebody looks.
 */
@NullMarked
package io.spindle.monitor.tally;

import org.jspecify.annotations.NullMarked;
