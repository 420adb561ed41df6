package io.spindle.sql.plan;

import io.spindle.sql.expr.Expr;
import java.io.Serializable;

/** The rows of its partition that a window function sees, from one bound through another. */
public record Frame(Bound lower, Bound upper) implements Serializable {
  /** One end of a frame. */
  public sealed interface Bound extends Serializable {}

  /** The partition's first or last row. */
  public record Unbounded() implements Bound {}

  /** A ROWS bound: so many rows after the current one, or before it if negative. */
  public record Rows(long offset) implements Bound {}

  /** RANGE's CURRENT ROW: the first or last row that sorts the same as the current one. */
  public record Peers() implements Bound {}

  /**
   * A RANGE bound with an offset.
   *
   * @param limit the value of the only sort key at which the frame ends, such as {@code key - 3},
   *     in a type that compares with the key's
   */
  public record Value(Expr limit) implements Bound {}

  public static Frame wholePartition() {
    return new Frame(new Unbounded(), new Unbounded());
  }

  Frame rewrite(Rewriter rewriter) {
    return new Frame(rewrite(lower, rewriter), rewrite(upper, rewriter));
  }

  private static Bound rewrite(Bound bound, Rewriter rewriter) {
    return bound instanceof Value value ? new Value(rewriter.expr(value.limit)) : bound;
  }
}
