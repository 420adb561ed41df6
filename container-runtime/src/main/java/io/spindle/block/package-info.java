/**
 * Block files: the one form in which shuffle output, cached partitions and broadcasts lie on disk
 * and travel between executors. {@link LocalDisks} writes them and {@link BlockTransfer} reads them
 * from anywhere. Both are thread-safe.
 */
@NullMarked
package io.spindle.block;

import org.jspecify.annotations.NullMarked;
