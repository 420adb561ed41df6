/**
 * A stable sort of encoded pairs by key, in any amount of memory. Start at {@link PairSorter}. Each
 * object belongs to one task's thread.
 */
@NullMarked
package io.spindle.sort;

import org.jspecify.annotations.NullMarked;
