package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Inlines the {@link Materialized} plans that a query reads only once, so that rules can enter, and
 * leaves the others with the rows and columns that some reference reads.
 */
final class Materializations {
  private Materializations() {}

  static Plan apply(Plan plan) {
    Plan inlined = inline(plan);
    return Plans.anyMatchDeeply(inlined, Materialized.class::isInstance)
        ? narrow(SharedFilters.apply(inlined))
        : inlined;
  }

  private static Plan inline(Plan plan) {
    Map<Long, Integer> uses = new HashMap<>();
    count(plan, uses);
    return uses.isEmpty()
        ? plan
        : Plans.transformDeeply(
            plan,
            node ->
                node instanceof Materialized rows && uses.getOrDefault(rows.id(), 1) == 1
                    ? rows.child()
                    : node);
  }

  private static Plan narrow(Plan plan) {
    Plan pruned = pruneDeeply(plan);
    Map<Long, BitSet> unread = new HashMap<>();
    findUnread(pruned, unread);
    if (unread.values().stream().allMatch(BitSet::isEmpty)) {
      return plan;
    }
    Plan narrowed =
        Plans.transformDeeply(
            pruned,
            node ->
                node instanceof Materialized rows
                    ? without(rows, unread.getOrDefault(rows.id(), new BitSet()))
                    : node);
    // A plan that has lost columns may need fewer from those inside it.
    return narrow(inline(narrowed));
  }

  private static void count(Plan plan, Map<Long, Integer> uses) {
    if (plan instanceof Materialized rows && uses.merge(rows.id(), 1, Integer::sum) > 1) {
      return;
    }
    inputsOf(plan).forEach(input -> count(input, uses));
  }

  private static Plan pruneDeeply(Plan plan) {
    return Plans.mapSubqueries(
        ColumnPruning.apply(plan, plan.output()),
        subquery -> subquery.withPlan(pruneDeeply(subquery.plan())));
  }

  /** Collects, for each id, the positions of the columns that pruning took from every copy. */
  private static void findUnread(Plan pruned, Map<Long, BitSet> unread) {
    Plan source =
        pruned instanceof Project project
                && project.definitions().isEmpty()
                && project.child() instanceof Materialized
            ? project.child()
            : pruned;
    if (source instanceof Materialized rows) {
      BitSet positions = unread.computeIfAbsent(rows.id(), id -> allOf(rows));
      ColumnPruning.positionsOf(rows.output(), Set.copyOf(pruned.output()))
          .forEach(positions::clear);
    }
    inputsOf(source).forEach(input -> findUnread(input, unread));
  }

  private static BitSet allOf(Plan plan) {
    BitSet positions = new BitSet();
    positions.set(0, plan.output().size());
    return positions;
  }

  private static Plan without(Materialized rows, BitSet unread) {
    BitSet kept = allOf(rows);
    kept.andNot(unread);
    List<Attribute> output = Lists.map(kept.stream().boxed().toList(), rows.output()::get);
    return new Materialized(Project.keep(rows.child(), output), rows.id());
  }

  static List<Plan> inputsOf(Plan plan) {
    List<Plan> inputs = new ArrayList<>(plan.children());
    for (Expr expr : plan.expressions()) {
      Plans.subqueriesOf(expr).forEach(subquery -> inputs.add(subquery.plan()));
    }
    return inputs;
  }
}
