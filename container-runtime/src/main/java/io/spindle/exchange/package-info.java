/**
 * Writes a map task's output as one data file and one index, and reads a reduce partition from all
 * of them. Start at {@link MapOutputWriter} and {@link ShuffleReader}. Each belongs to one task.
 */
@NullMarked
package io.spindle.exchange;

import org.jspecify.annotations.NullMarked;
