/**
 * Resolved, typed expressions, and the contracts that functions implement. Start at {@link Expr}.
 * Expressions are immutable values that travel to executors; what they compile to belongs to one
 * task.
 */
@NullMarked
package io.spindle.sql.expr;

import org.jspecify.annotations.NullMarked;
