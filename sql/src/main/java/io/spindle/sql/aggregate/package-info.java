/**
 * The aggregates that most queries spend their time in. Each is an {@link
 * io.spindle.sql.expr.AggregateFunction}.
 */
@NullMarked
package io.spindle.sql.aggregate;

import org.jspecify.annotations.NullMarked;
