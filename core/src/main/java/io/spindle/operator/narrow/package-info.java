/**
 * Nodes that need no shuffle, beyond the per-record steps of {@code io.spindle.pipeline}. Start at
 * {@link Partitions}. They are built on the driver and computed in tasks.
 */
@NullMarked
package io.spindle.operator.narrow;

import org.jspecify.annotations.NullMarked;
