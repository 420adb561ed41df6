/**
 * Serves map output from inside the NodeManager, so that it outlives the executor that wrote it.
 *
 * <p>Start at {@link io.spindle.shuffle.yarn.SpindleShuffleService}. YARN's callbacks arrive on a
 * dispatcher thread and look-ups on the block server's event loops. This is the only package of the
 * module that imports Hadoop, and it keeps to the API of Hadoop 3.3.
 */
@NullMarked
package io.spindle.shuffle.yarn;

import org.jspecify.annotations.NullMarked;
