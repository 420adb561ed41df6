package io.spindle.backend;

import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one map task wrote. If its output is lost and computed again it may differ, so a plan may
 * rely on this for speed only.
 *
 * @param storedBytes for each reduce partition, an upper bound
 * @param sample what the task committed its output with
 */
public record MapSummary(IntToLongFunction storedBytes, byte @Nullable [] sample) {}
