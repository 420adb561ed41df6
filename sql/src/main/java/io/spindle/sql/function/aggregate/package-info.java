/**
 * The signatures of aggregate and window functions, and the aggregates that the engine does not
 * supply itself.
 */
@NullMarked
package io.spindle.sql.function.aggregate;

import org.jspecify.annotations.NullMarked;
