package io.spindle.lineage;

/** Marks a {@link PartitionAction} whose result may change a job's speed, but never its answer. */
public interface Planning {}
