/**
 * Hash tables over encoded keys: {@link KeyIndex} numbers keys, {@link Combining} folds their
 * values and {@link Grouping} collects them. Both spill by hash, so any input fits in any memory.
 * Each object belongs to one task's thread.
 */
@NullMarked
package io.spindle.table;

import org.jspecify.annotations.NullMarked;
