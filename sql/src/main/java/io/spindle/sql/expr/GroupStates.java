package io.spindle.sql.expr;

import io.spindle.sql.vector.Vector;

/** The running state of one aggregate for groups that are numbered from 0. */
public interface GroupStates {
  /** Makes room for at least this many groups. New ones have seen no rows. */
  void grow(int groupCount);

  /**
   * Adds row {@code i} of the arguments to group {@code groups[i]}, in order. Nulls are included.
   */
  void add(int[] groups, Vector[] arguments);

  /** Adds row {@code i} of what {@link #state} gave to group {@code groups[i]}, in order. */
  void merge(int[] groups, Vector[] state);

  /** Partial results, which later calls do not change. */
  Vector[] state(int[] groups);

  /** Final results, which later calls do not change. More rows may be added afterwards. */
  Vector result(int[] groups);

  /** The memory that it holds. Called for every batch, so it must be cheap. */
  long bytes();
}
