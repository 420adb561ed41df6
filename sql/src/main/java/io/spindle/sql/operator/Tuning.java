package io.spindle.sql.operator;

import java.io.Serializable;

/**
 * The session's settings that operators obey.
 *
 * @param memoryLimit the most that one operator holds before it spills
 * @param allowance what an operator that cannot spill may hold, whatever is free
 */
public record Tuning(int batchSize, long memoryLimit, long allowance) implements Serializable {}
