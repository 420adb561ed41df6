package io.spindle.sql.optimize;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Explode;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Union;
import io.spindle.sql.support.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.types.DataTypes;

/**
 * Moves each condition as close to the scans as it can go, in the order in which they were written.
 * {@link Guards} says how far that is for one that can fail.
 */
final class FilterPushDown {
  /** A condition stays above a projection rather than grow past this many parts. */
  private static final int MAX_INLINED_PARTS = 100;

  private FilterPushDown() {}

  static Plan apply(Plan plan) {
    return push(plan, List.of());
  }

  /**
   * @param terms deterministic conditions on the plan's output
   */
  private static Plan push(Plan plan, List<Expr> terms) {
    if (terms.contains(Literal.FALSE) || terms.contains(Literal.ofNull(DataTypes.BooleanType))) {
      return Scan.empty(plan.output());
    } else if (plan instanceof Filter filter) {
      return pushFilters(filter, terms);
    } else if (plan instanceof Project project) {
      return pushThrough(project, terms);
    } else if (plan instanceof Join join) {
      return pushInto(join, terms);
    } else if (plan instanceof Union union) {
      return union.mapChildren(
          child -> {
            Map<Attribute, Attribute> own = Lists.zip(union.output(), child.output());
            return push(child, Lists.map(terms, term -> Exprs.substitute(term, own)));
          });
    }
    Set<Attribute> passing =
        new HashSet<>(terms.isEmpty() ? List.of() : Plans.filterableColumns(plan));
    Guards.Split split =
        passing.isEmpty()
            ? new Guards.Split(List.of(), terms)
            : Guards.at(
                plan, terms, passing, !(plan instanceof Explode explode) || explode.outer());
    return Filter.of(
        plan.mapChildren(child -> push(child, split.below())),
        Simplification.withoutRepeats(split.above()));
  }

  private static Plan pushFilters(Filter top, List<Expr> terms) {
    Deque<List<Expr>> layers = new ArrayDeque<>(List.of(terms));
    Plan bottom = top;
    while (bottom instanceof Filter filter && Exprs.isDeterministic(filter.condition())) {
      layers.push(And.termsOf(filter.condition()));
      bottom = filter.child();
    }
    List<Expr> all = new ArrayList<>();
    layers.forEach(all::addAll);
    return bottom instanceof Filter
        ? Filter.of(bottom.mapChildren(FilterPushDown::apply), all)
        : push(bottom, all);
  }

  private static Plan pushThrough(Project project, List<Expr> terms) {
    if (terms.isEmpty()) {
      return project.mapChildren(FilterPushDown::apply);
    } else if (!Lists.all(
        project.definitions(), definition -> Exprs.isDeterministic(definition.expr()))) {
      return pushBetween(project, terms);
    }
    Map<Attribute, Expr> definitions = new HashMap<>();
    project
        .definitions()
        .forEach(definition -> definitions.put(definition.attribute(), definition.expr()));
    List<Expr> below = new ArrayList<>();
    List<Expr> above = new ArrayList<>();
    for (Expr term : terms) {
      int[] budget = {MAX_INLINED_PARTS};
      Expr inlined = inline(term, definitions, budget);
      if (budget[0] < 0) {
        above.add(term);
      } else if (!above.isEmpty() && Exprs.canFail(inlined)) {
        above.add(term);
        below.addAll(Guards.earlyTestOf(inlined));
      } else {
        below.addAll(And.termsOf(inlined == term ? term : Simplification.apply(inlined)));
      }
    }
    return Filter.of(project.mapChildren(child -> push(child, below)), above);
  }

  /** Random values are drawn for every row, but what can fail beside them waits for the terms. */
  private static Plan pushBetween(Project project, List<Expr> terms) {
    Set<Attribute> read = new HashSet<>();
    terms.forEach(term -> Exprs.addReferences(term, read));
    Deque<Definition> before = new ArrayDeque<>();
    Deque<Definition> after = new ArrayDeque<>();
    for (int i = project.definitions().size() - 1; i >= 0; i--) {
      Definition definition = project.definitions().get(i);
      if (read.contains(definition.attribute()) || !Exprs.isDeterministic(definition.expr())) {
        before.push(definition);
        Exprs.addReferences(definition.expr(), read);
      } else {
        after.push(definition);
      }
    }
    if (after.stream().noneMatch(definition -> Exprs.canFail(definition.expr()))) {
      return Filter.of(project.mapChildren(FilterPushDown::apply), terms);
    }
    Plan kept = Filter.of(Project.extend(apply(project.child()), List.copyOf(before)), terms);
    return new Project(kept, List.copyOf(after), project.output());
  }

  private static Expr inline(Expr expr, Map<Attribute, Expr> definitions, int[] budget) {
    Expr definition = expr instanceof Attribute ? definitions.get(expr) : null;
    if (definition == null) {
      return expr.mapChildren(child -> inline(child, definitions, budget));
    }
    Exprs.anyMatch(definition, part -> --budget[0] < 0);
    return budget[0] < 0 ? expr : inline(definition, definitions, budget);
  }

  private static Plan pushInto(Join original, List<Expr> terms) {
    if (!Exprs.isDeterministic(original.condition())) {
      return Filter.of(original.mapChildren(FilterPushDown::apply), terms);
    }
    Set<Attribute> left = new HashSet<>(original.left().output());
    Set<Attribute> right = new HashSet<>(original.right().output());
    JoinType type = narrow(original.type(), terms, left, right);
    List<Expr> condition = new ArrayList<>(And.termsOf(original.condition()));
    List<Expr> above = new ArrayList<>();
    if (type == JoinType.INNER) {
      condition.addAll(terms);
    } else {
      above.addAll(terms);
    }
    // A side whose rows all survive takes terms from above; one whose rows need a match, from the
    // join.
    List<Expr> toLeft = new ArrayList<>();
    List<Expr> toRight = new ArrayList<>();
    List<Expr> leftImplied =
        type.keepsRight() ? new ArrayList<>() : Implications.forSide(above, List.of(), left);
    List<Expr> rightImplied =
        type == JoinType.RIGHT ? Implications.forSide(above, List.of(), right) : new ArrayList<>();
    if (!type.keepsRight()) {
      above = take(original, above, left, type.keepsLeft() && type != JoinType.ANTI, toLeft);
      rightImplied.addAll(Implications.forSide(Lists.concat(condition, toLeft), condition, right));
    } else if (type == JoinType.RIGHT) {
      above = take(original, above, right, true, toRight);
    }
    if (!type.keepsLeft()) {
      leftImplied.addAll(Implications.forSide(Lists.concat(condition, toRight), condition, left));
      condition = take(original, condition, left, false, toLeft);
      leftImplied.addAll(nullChecks(condition, toLeft, original.left()));
    }
    if (!type.keepsRight()) {
      condition = take(original, condition, right, false, toRight);
      rightImplied.addAll(nullChecks(condition, toRight, original.right()));
    }
    Plan newLeft = push(original.left(), Lists.concat(leftImplied, toLeft));
    Plan newRight = push(original.right(), Lists.concat(rightImplied, toRight));
    return Filter.of(
        new Join(
            newLeft,
            newRight,
            type,
            And.of(Simplification.withoutRepeats(condition)),
            original.mark()),
        above);
  }

  /** Adds to {@code below} what a side can test, and returns the terms that stay. */
  private static List<Expr> take(
      Join join, List<Expr> terms, Set<Attribute> side, boolean keepsRows, List<Expr> below) {
    Guards.Split split = Guards.at(join, terms, side, keepsRows);
    below.addAll(split.below());
    return split.above();
  }

  /** What has overtaken a join, and a key, is still spared the rows whose key is null. */
  private static List<Expr> nullChecks(List<Expr> condition, List<Expr> moved, Plan side) {
    boolean isExposed =
        Lists.any(moved, Exprs::canFail)
            || Lists.any(condition, term -> Guards.mayBeKey(term) && Exprs.canFail(term));
    return isExposed ? Guards.nullChecks(condition, side.output()) : List.of();
  }

  /** An outer join need not pad rows with nulls that a condition above would drop. */
  private static JoinType narrow(
      JoinType type, List<Expr> terms, Set<Attribute> left, Set<Attribute> right) {
    if (type != JoinType.LEFT && type != JoinType.RIGHT && type != JoinType.FULL) {
      return type;
    }
    boolean keepsLeft =
        type.keepsLeft() && !Lists.any(terms, term -> Implications.rejectsNulls(term, right));
    boolean keepsRight =
        type.keepsRight() && !Lists.any(terms, term -> Implications.rejectsNulls(term, left));
    return keepsLeft
        ? (keepsRight ? JoinType.FULL : JoinType.LEFT)
        : (keepsRight ? JoinType.RIGHT : JoinType.INNER);
  }
}
