/**
 * Evaluates expressions on batches: comparisons, logic and branches. Functions bring their own
 * kernels. Start at {@link ExprCompiler}. Everything here belongs to one task.
 */
@NullMarked
package io.spindle.sql.eval;

import org.jspecify.annotations.NullMarked;
