/**
 * What an executor keeps between tasks: cached partitions and broadcasts. {@link PartitionCache} is
 * a task's way in, and {@link BlockStore} holds the blocks. Stores are thread-safe.
 */
@NullMarked
package io.spindle.cache;

import org.jspecify.annotations.NullMarked;
