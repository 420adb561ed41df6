package io.spindle.backend;

/**
 * What each executor has, for planning.
 *
 * @param executionBytes the most memory that all its tasks can hold
 * @param plannedSlots those of all the executors, as far as the settings tell. Unlike the default
 *     parallelism, it never changes.
 */
public record ExecutorShape(long executionBytes, int slots, int plannedSlots) {}
