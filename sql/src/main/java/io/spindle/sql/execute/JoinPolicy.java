package io.spindle.sql.execute;

import static java.util.Objects.requireNonNull;

import io.spindle.backend.ExecutorShape;
import io.spindle.sql.exchange.Exchange;
import io.spindle.sql.operator.join.JoinTable;
import io.spindle.sql.optimize.Estimate;
import io.spindle.sql.optimize.Estimator;
import io.spindle.sql.plan.Hint;
import io.spindle.sql.plan.Hint.Strategy;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.UnaryPlan;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.SqlSettings;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what may be broadcast, from hints, settings and sizes, whether guessed or measured. */
final class JoinPolicy {
  /** So little that sending it everywhere always beats shuffling the other side. */
  private static final long ALWAYS_CHEAP_BYTES = 10 << 20;

  /** One task builds a table while its executor's other slots wait, so this bounds that wait. */
  private static final long MAX_UNHINTED_BYTES = 256 << 20;

  private static final long MAX_TABLE_BYTES = 1L << 30;

  private final long sharedLimit;
  private final int executors;
  private final Optional<Long> threshold;
  private final @Nullable Strategy preferred;

  /** One side of a join, and its size. */
  record Side(boolean isLeft, @Nullable Strategy hint, double rows, double bytes) {
    double tableBytes() {
      return bytes + rows * JoinTable.BYTES_PER_ROW;
    }

    Side measured(Exchange exchange) {
      return new Side(isLeft, hint, (double) exchange.rows(), (double) exchange.bytes());
    }

    Side scaled(double factor) {
      return new Side(isLeft, hint, rows * factor, bytes * factor);
    }
  }

  JoinPolicy(QueryContext context) {
    ExecutorShape executor = context.application().executorShape();
    String strategy = context.settings().get(SqlSettings.JOIN_STRATEGY);
    this.sharedLimit =
        Math.min(
            executor.executionBytes() / 2,
            Math.min(MAX_TABLE_BYTES, context.settings().get(SqlSettings.OPERATOR_MEMORY).count()));
    this.executors = Math.max(1, context.slots() / executor.slots());
    this.threshold = context.settings().get(AdaptiveSettings.BROADCAST_THRESHOLD);
    this.preferred =
        strategy.equals("auto") ? null : Strategy.valueOf(strategy.toUpperCase(Locale.ROOT));
  }

  static Side sideOf(Join join, boolean isLeft, Estimator estimator) {
    Plan plan = isLeft ? join.left() : join.right();
    Estimate estimate = estimator.of(plan);
    return new Side(isLeft, hintOf(plan), estimate.rows(), estimate.bytes(plan.output()));
  }

  private static @Nullable Strategy hintOf(Plan plan) {
    return plan instanceof Hint hint
        ? hint.strategy()
        : plan instanceof UnaryPlan unary ? hintOf(unary.child()) : null;
  }

  /** Whether an executor can hold this much for one stage. */
  boolean fits(double sharedBytes) {
    return sharedBytes <= sharedLimit;
  }

  /** Whether every task can hold a side: it cannot if its unmatched rows must be found. */
  static boolean canReplicate(JoinType type, Side side) {
    JoinType asBuildSide = side.isLeft ? type.mirror() : type;
    return asBuildSide != null && !asBuildSide.keepsRight();
  }

  boolean broadcasts(JoinType type, boolean hasKeys, Side side, Side other) {
    if (!canReplicate(type, side) || !fits(side.tableBytes())) {
      return false;
    }
    Strategy asked = strategyOf(type, side, other);
    if (asked != null || !hasKeys) {
      return !hasKeys
          || (asked == Strategy.BROADCAST
              && (side.hint == asked || other.hint != asked || !canReplicate(type, other)));
    }
    return threshold.isPresent()
        ? side.bytes <= threshold.get()
        : side.bytes <= ALWAYS_CHEAP_BYTES
            || (side.bytes <= MAX_UNHINTED_BYTES && side.bytes * (executors - 1) <= other.bytes);
  }

  boolean merges(JoinType type, Side side, Side other) {
    return strategyOf(type, side, other) == Strategy.MERGE;
  }

  /** The stronger of the two sides' hints, or else the session's preference. */
  private @Nullable Strategy strategyOf(JoinType type, Side a, Side b) {
    return Stream.of(a, b)
        .filter(
            side ->
                side.hint != null
                    && side.hint != Strategy.SHUFFLE_REPLICATE_NL
                    && (side.hint != Strategy.BROADCAST || canReplicate(type, side)))
        .map(side -> requireNonNull(side.hint))
        .min(Comparator.naturalOrder())
        .orElse(preferred);
  }

  /** The side to compute first, and to hold if it can be: the hinted one, or else the smaller. */
  static Side lighter(JoinType type, Side left, Side right) {
    boolean leftHinted = isHeldByHint(type, left);
    if (leftHinted != isHeldByHint(type, right)) {
      return leftHinted ? left : right;
    }
    // Between two sides that are both tiny, keeping the left one's order is worth more.
    return left.tableBytes() < right.tableBytes() && right.bytes > ALWAYS_CHEAP_BYTES / 100.0
        ? left
        : right;
  }

  private static boolean isHeldByHint(JoinType type, Side side) {
    return side.hint == Strategy.SHUFFLE_HASH
        || (side.hint == Strategy.BROADCAST && canReplicate(type, side));
  }
}
