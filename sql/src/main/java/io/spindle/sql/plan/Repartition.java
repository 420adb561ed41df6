package io.spindle.sql.plan;

import java.util.List;

/**
 * Moves rows between partitions because the user asked.
 *
 * @param count the number of partitions, or 0 to leave it to the engine
 * @param keys for {@link Kind#HASH}, whose directions do not matter, and {@link Kind#RANGE}
 */
public record Repartition(Plan child, Kind kind, int count, List<SortKey> keys)
    implements UnaryPlan {
  /** How a row's partition is chosen. */
  public enum Kind {
    ROUND_ROBIN,
    HASH,
    RANGE,
    /** Joins partitions, without a shuffle. */
    COALESCE
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Repartition(rewriter.child(child), kind, count, rewriter.sortKeys(keys));
  }
}
