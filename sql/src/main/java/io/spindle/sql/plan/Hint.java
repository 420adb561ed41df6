package io.spindle.sql.plan;

/** Asks for a strategy for the nearest join above, with this side as the one that is held. */
public record Hint(Plan child, Strategy strategy) implements UnaryPlan {
  /** The ways to bring the two sides of a join together, strongest hint first. */
  public enum Strategy {
    BROADCAST,
    MERGE,
    SHUFFLE_HASH,
    SHUFFLE_REPLICATE_NL
  }

  @Override
  public Plan rewrite(Rewriter rewriter) {
    return new Hint(rewriter.child(child), strategy);
  }
}
