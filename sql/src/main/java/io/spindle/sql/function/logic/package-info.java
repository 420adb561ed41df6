/**
 * Comparisons and conditionals. Most only coerce their operands for an expression that the engine
 * evaluates itself.
 */
@NullMarked
package io.spindle.sql.function.logic;

import org.jspecify.annotations.NullMarked;
