/** Window functions over sorted input. Start at {@link WindowOperator}. */
@NullMarked
package io.spindle.sql.operator.window;

import org.jspecify.annotations.NullMarked;
