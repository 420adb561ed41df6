package io.spindle.sql.plan;

import org.jspecify.annotations.Nullable;

/** Which rows a join gives. A cross join is an inner one whose condition is true. */
public enum JoinType {
  INNER,
  LEFT,
  RIGHT,
  FULL,
  /** The left rows that have a match. */
  SEMI,
  /** The left rows that have none. */
  ANTI,
  /** Every left row, with a column that says whether it has a match. For subqueries. */
  MARK,
  /** A left join that fails if a row has two matches. For scalar subqueries. */
  SINGLE;

  /** Whether left rows without a match are in the result. */
  public boolean keepsLeft() {
    return this != INNER && this != RIGHT && this != SEMI;
  }

  /** Whether right rows without a match are in the result. */
  public boolean keepsRight() {
    return this == RIGHT || this == FULL;
  }

  public boolean hasRightColumns() {
    return this != SEMI && this != ANTI && this != MARK;
  }

  /** The type that gives the same rows with the sides exchanged, if there is one. */
  public @Nullable JoinType mirror() {
    return switch (this) {
      case INNER, FULL -> this;
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
      default -> null;
    };
  }
}
