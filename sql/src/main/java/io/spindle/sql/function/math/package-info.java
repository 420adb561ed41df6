/** Mathematical, bitwise and random functions. */
@NullMarked
package io.spindle.sql.function.math;

import org.jspecify.annotations.NullMarked;
