package io.spindle.backend;

/**
 * What each executor has, for planning.
 *
 * @param executionBytes the most memory that all its tasks can hold
 */
public record ExecutorShape(long executionBytes, int slots) {}
