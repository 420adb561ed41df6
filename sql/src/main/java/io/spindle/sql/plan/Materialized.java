package io.spindle.sql.plan;

import org.jspecify.annotations.Nullable;

/**
 * Rows that are random, and must still be the same wherever a query reads them. They are computed
 * once for all the nodes that have this id; each of those has its own copy of the plan.
 */
public record Materialized(Plan child, long id) implements UnaryPlan {
  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Materialized(rewriter.child(child), id);
  }

  /**
   * Two analyses of one view must be equal for its cached rows to be found, so the id is left out.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Materialized rows && child.equals(rows.child);
  }

  @Override
  public int hashCode() {
    return child.hashCode();
  }
}
