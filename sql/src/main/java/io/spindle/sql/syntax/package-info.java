/**
 * Queries as they were written, before any name has a meaning. SQL text and DataFrame columns
 * become the same {@link Term}s. Everything here is immutable.
 */
@NullMarked
package io.spindle.sql.syntax;

import org.jspecify.annotations.NullMarked;
