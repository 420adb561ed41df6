package io.spindle.sql.expr;

import io.spindle.sql.vector.Vector;

/** States that can tell cheaply what they were after each row, as running totals need. */
public interface RunningStates extends GroupStates {
  /**
   * Like {@link #add}. Row {@code i} of the result is the {@link #state} of its group just after
   * it.
   */
  Vector[] addEach(int[] groups, Vector[] arguments);
}
