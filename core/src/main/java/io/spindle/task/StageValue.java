package io.spindle.task;

/**
 * Something that a stage's tasks on one executor share, such as a join's table. It never changes.
 *
 * @param bytes counted as execution memory until the stage ends
 */
public record StageValue<T>(T value, long bytes) {}
