/**
 * Cuts lineage short by keeping a node's records. Start at {@link Checkpoints}, which runs on the
 * thread of the action that triggers it; {@link CheckpointFile} is the stored format.
 */
@NullMarked
package io.spindle.checkpoint;

import org.jspecify.annotations.NullMarked;
