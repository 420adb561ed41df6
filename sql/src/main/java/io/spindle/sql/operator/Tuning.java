package io.spindle.sql.operator;

import java.io.Serializable;

/**
 * The session's settings that operators obey.
 *
 * @param memoryLimit the most that one operator holds before it spills
 */
public record Tuning(int batchSize, long memoryLimit) implements Serializable {}
