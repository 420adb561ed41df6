/**
 * Operators that are composed from the shuffles of {@code io.spindle.keyed}, and the choice of a
 * partitioner for them. Start at {@link Pairs}. They are built on the driver's user threads.
 */
@NullMarked
package io.spindle.operator.wide;

import org.jspecify.annotations.NullMarked;
