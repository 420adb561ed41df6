package io.spindle.sql.optimize;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinCondition;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reorders each cluster of inner joins for the fewest rows built and passed on. Up to ten relations
 * every tree without a cross product is considered; beyond that, the cheapest next join.
 */
final class JoinOrder {
  private static final int MAX_EXHAUSTIVE = 10;

  /** Holding a row costs a shuffle and a place in a table; streaming one past costs a lookup. */
  private static final double BUILD_COST = 4;

  private static final double PROBE_COST = 0.2;

  private final Estimator estimator;

  JoinOrder(Estimator estimator) {
    this.estimator = estimator;
  }

  /** Some of a cluster's relations, joined. */
  private record Tree(Plan plan, long relations, Estimate estimate, double cost) {}

  Plan apply(Plan plan) {
    JoinGraph graph = plan instanceof Join ? JoinGraph.of(plan) : null;
    if (graph == null || graph.relations().size() < 3) {
      return plan.mapChildren(this::apply);
    }
    List<Tree> leaves = new ArrayList<>();
    for (Plan relation : graph.relations()) {
      Plan leaf = graph.restrict(apply(relation));
      leaves.add(new Tree(leaf, 1L << leaves.size(), estimator.of(leaf), 0));
    }
    Tree best = leaves.size() <= MAX_EXHAUSTIVE ? searchAll(leaves, graph) : null;
    best = best != null ? best : searchGreedily(leaves, graph);
    return best != null ? graph.finish(best.plan) : plan.mapChildren(this::apply);
  }

  private @Nullable Tree searchAll(List<Tree> leaves, JoinGraph graph) {
    @Nullable Tree[] best = new Tree[1 << leaves.size()];
    for (int set = 1; set < best.length; set++) {
      if (Integer.bitCount(set) == 1) {
        best[set] = leaves.get(Integer.numberOfTrailingZeros(set));
        continue;
      }
      // A set's result is the same however it is made, so only the cheapest inputs are joined.
      int cheapest = 0;
      double least = Double.POSITIVE_INFINITY;
      for (int part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
        Tree left = best[set ^ part];
        Tree right = best[part];
        if (left != null
            && right != null
            && inputCost(left, right) < least
            && graph.connects(part, set ^ part)
            && !graph.losesKey(part, set ^ part)) {
          cheapest = part;
          least = inputCost(left, right);
        }
      }
      best[set] =
          cheapest == 0
              ? null
              : join(requireNonNull(best[set ^ cheapest]), requireNonNull(best[cheapest]), graph);
    }
    return best[best.length - 1];
  }

  /** Null if it cannot go on without losing a key, which the written order has. */
  private @Nullable Tree searchGreedily(List<Tree> leaves, JoinGraph graph) {
    List<Tree> trees = new ArrayList<>(leaves);
    Tree grown =
        trees.remove(
            trees.indexOf(
                Collections.max(trees, Comparator.comparingDouble(tree -> tree.estimate.rows()))));
    while (!trees.isEmpty()) {
      Tree current = grown;
      List<Tree> options =
          Lists.map(
              Lists.filter(trees, next -> !graph.losesKey(current.relations, next.relations)),
              next -> join(current, next, graph));
      if (options.isEmpty()) {
        return null;
      }
      grown =
          Collections.min(
              options,
              Comparator.comparing(
                      (Tree tree) -> JoinCondition.of((Join) tree.plan).keys().isEmpty())
                  .thenComparingDouble(tree -> tree.estimate.rows()));
      long joined = grown.relations;
      trees.removeIf(tree -> (tree.relations & joined) != 0);
    }
    return grown;
  }

  private static double inputCost(Tree left, Tree right) {
    double smaller = Math.min(left.estimate.rows(), right.estimate.rows());
    double larger = Math.max(left.estimate.rows(), right.estimate.rows());
    return left.cost + right.cost + BUILD_COST * smaller + PROBE_COST * larger;
  }

  private static Tree join(Tree left, Tree right, JoinGraph graph) {
    Join join =
        new Join(
            left.plan,
            right.plan,
            JoinType.INNER,
            graph.conditionBetween(left.relations, right.relations));
    Estimate estimate = Estimator.ofJoin(join, left.estimate, right.estimate);
    return new Tree(
        join, left.relations | right.relations, estimate, inputCost(left, right) + estimate.rows());
  }
}
