package io.spindle.lineage;

/** An action that changes the world, so that a partition which has finished must not run again. */
public interface SideEffects<T> extends PartitionAction<T, Void> {}
