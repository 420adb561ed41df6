/**
 * Divides an executor's heap between running tasks and cached blocks. Start at {@link
 * MemoryManager}. It only counts: consumers allocate what they were granted.
 */
@NullMarked
package io.spindle.memory;

import org.jspecify.annotations.NullMarked;
