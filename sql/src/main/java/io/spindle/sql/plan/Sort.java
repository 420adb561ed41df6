package io.spindle.sql.plan;

import java.util.List;

/**
 * Orders all rows or, unless {@code global}, those of each partition. Equal rows keep their order.
 */
public record Sort(Plan child, List<SortKey> keys, boolean global) implements UnaryPlan {
  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Sort(rewriter.child(child), rewriter.sortKeys(keys), global);
  }
}
