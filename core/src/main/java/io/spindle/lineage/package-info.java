/**
 * The graph that says how each partition is computed. Start at {@link Node}.
 *
 * <p>Nodes are built on the driver's user threads, read by the scheduler's thread, and copied to
 * executors. Graphs can be many thousands of nodes deep, so the driver never walks them by
 * recursion: use {@link Lineage}.
 */
@NullMarked
package io.spindle.lineage;

import org.jspecify.annotations.NullMarked;
