package io.spindle.sql.plan;

/** Skips {@code offset} rows and keeps at most {@code count}. */
public record Limit(Plan child, long offset, long count) implements UnaryPlan {
  /** The count of a plain OFFSET. */
  public static final long ALL = Long.MAX_VALUE;

  /** How many of the child's rows matter. */
  public long end() {
    return count > ALL - offset ? ALL : offset + count;
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Limit(rewriter.child(child), offset, count);
  }
}
