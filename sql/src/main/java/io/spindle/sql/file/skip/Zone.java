package io.spindle.sql.file.skip;

import io.spindle.sql.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one column in the rows from {@code from} up to {@code to}.
 *
 * @param min one value that no value is below, in SQL's order; null if unknown
 * @param max one value that no value is above; null if unknown
 */
public record Zone(
    long from,
    long to,
    @Nullable Vector min,
    @Nullable Vector max,
    boolean mayHaveNulls,
    boolean mayHaveValues) {}
