/** Hash aggregation. Start at {@link AggregateOperator}. */
@NullMarked
package io.spindle.sql.operator.aggregate;

import org.jspecify.annotations.NullMarked;
