/**
 * ORC, read and written by orc-core, whose vectors are converted to Spindle's a column at a time.
 * Start at {@link OrcFormat}.
 */
@NullMarked
package io.spindle.sql.orc;

import org.jspecify.annotations.NullMarked;
