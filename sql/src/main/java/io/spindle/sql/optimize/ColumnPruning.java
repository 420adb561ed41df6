package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Expand;
import io.spindle.sql.plan.Explode;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.plan.Union;
import io.spindle.sql.plan.WindowPlan;
import io.spindle.sql.support.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Removes whatever is not read, so that scans, shuffles and tables carry only what they must. */
final class ColumnPruning {
  private ColumnPruning() {}

  /** A plan with exactly this output. */
  static Plan apply(Plan plan, List<Attribute> output) {
    return Project.keep(prune(plan, new HashSet<>(output)), output);
  }

  private static Plan exactly(Plan plan, Set<Attribute> needed) {
    Plan pruned = prune(plan, needed);
    return Project.keep(pruned, Lists.filter(pruned.output(), needed::contains));
  }

  /** A plan whose output has at least those of the needed columns that it had. */
  private static Plan prune(Plan plan, Set<Attribute> needed) {
    if (plan instanceof Scan scan) {
      List<Integer> kept = positionsOf(scan.output(), needed);
      return new Scan(
          scan.table(), Lists.map(kept, scan.columns()::get), Lists.map(kept, scan.output()::get));
    } else if (plan instanceof Project project) {
      return prune(project, needed);
    } else if (plan instanceof Union union) {
      List<Integer> kept = positionsOf(union.output(), needed);
      return new Union(
          Lists.map(union.children(), child -> apply(child, Lists.map(kept, child.output()::get))),
          Lists.map(kept, union.output()::get));
    } else if (plan instanceof Materialized rows) {
      // Its copies must stay alike, so this only shows Materializations what each one needs.
      return Project.keep(
          rows.mapChildren(child -> apply(child, child.output())),
          Lists.filter(rows.output(), needed::contains));
    } else if (plan instanceof Transform) {
      return plan.mapChildren(child -> apply(child, child.output()));
    } else if (plan instanceof WindowPlan window
        && !Lists.any(window.calls(), call -> needed.contains(call.output()))) {
      return prune(window.child(), needed);
    } else if (plan instanceof Join join
        && join.type() == JoinType.MARK
        && !needed.contains(join.mark())) {
      return prune(join.left(), needed);
    }
    Plan trimmed = withoutUnusedResults(plan, needed);
    Set<Attribute> read =
        new HashSet<>(trimmed instanceof Aggregate aggregate ? aggregate.keys() : needed);
    trimmed.expressions().forEach(expr -> Exprs.addReferences(expr, read));
    // These pass columns on lazily, so one that nobody reads costs them nothing.
    boolean streams =
        trimmed instanceof Filter
            || trimmed instanceof Aggregate
            || trimmed instanceof Explode
            || trimmed instanceof Expand
            || (trimmed instanceof Limit limit && limit.child() instanceof Sort);
    return trimmed.mapChildren(child -> streams ? prune(child, read) : exactly(child, read));
  }

  private static Plan withoutUnusedResults(Plan plan, Set<Attribute> needed) {
    if (plan instanceof Aggregate aggregate) {
      return new Aggregate(
          aggregate.child(),
          aggregate.keys(),
          Lists.filter(aggregate.calls(), call -> needed.contains(call.output())));
    } else if (plan instanceof WindowPlan window) {
      return new WindowPlan(
          window.child(),
          window.partitionBy(),
          window.orderBy(),
          Lists.filter(window.calls(), call -> needed.contains(call.output())));
    }
    return plan;
  }

  private static Plan prune(Project project, Set<Attribute> needed) {
    List<Attribute> output = Lists.filter(project.output(), needed::contains);
    Set<Attribute> read = new HashSet<>(output);
    Deque<Definition> kept = new ArrayDeque<>();
    for (int i = project.definitions().size() - 1; i >= 0; i--) {
      Definition definition = project.definitions().get(i);
      if (read.contains(definition.attribute())) {
        kept.push(definition);
        Exprs.addReferences(definition.expr(), read);
      }
    }
    Plan child = prune(project.child(), read);
    return kept.isEmpty()
        ? Project.keep(child, output)
        : new Project(child, List.copyOf(kept), output);
  }

  static List<Integer> positionsOf(List<Attribute> columns, Set<Attribute> needed) {
    List<Integer> positions = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      if (needed.contains(columns.get(i))) {
        positions.add(i);
      }
    }
    return positions;
  }
}
