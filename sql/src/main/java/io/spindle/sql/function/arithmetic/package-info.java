/**
 * The arithmetic operators. {@link Operators} chooses types; the kernels run one loop over longs
 * for a batch, note whether anything overflowed, and only then look at single rows.
 */
@NullMarked
package io.spindle.sql.function.arithmetic;

import org.jspecify.annotations.NullMarked;
