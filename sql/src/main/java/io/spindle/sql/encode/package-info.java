/**
 * Converts between users' objects and the values of rows, for typed Datasets and users' functions.
 * Start at {@link Codec}. Codecs are immutable and travel to executors.
 */
@NullMarked
package io.spindle.sql.encode;

import org.jspecify.annotations.NullMarked;
