/**
 * The operators that move records between partitions. Start at {@link Keyed}. Map tasks route pairs
 * with a {@link PairWriter}; the nodes here hand what arrives to the tables and the sorter.
 */
@NullMarked
package io.spindle.keyed;

import org.jspecify.annotations.NullMarked;
