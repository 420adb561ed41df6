package io.spindle.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows OVER.
 *
 * @param base a named window that supplies whatever this one leaves out
 */
public record WindowClause(
    @Nullable String base,
    List<Term> partitionBy,
    List<Term.Order> orderBy,
    @Nullable Extent extent) {
  public static final WindowClause EMPTY = new WindowClause(null, List.of(), List.of(), null);

  /** A ROWS or RANGE frame. */
  public record Extent(boolean rows, Edge lower, Edge upper) {}

  /**
   * One end of a frame.
   *
   * @param offset null if it is unbounded or the current row
   */
  public record Edge(Side side, @Nullable Term offset) {
    public static final Edge FIRST = new Edge(Side.PRECEDING, null);
    public static final Edge CURRENT = new Edge(Side.CURRENT, null);
    public static final Edge LAST = new Edge(Side.FOLLOWING, null);
  }

  /** Where an edge lies, seen from the current row. */
  public enum Side {
    PRECEDING,
    CURRENT,
    FOLLOWING
  }
}
