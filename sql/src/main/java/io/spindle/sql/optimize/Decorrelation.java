package io.spindle.sql.optimize;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.aggregate.Extreme;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Coalesce;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Not;
import io.spindle.sql.expr.Or;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.AggregateCall;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Lateral;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.Subquery;
import io.spindle.sql.plan.Subquery.Kind;
import io.spindle.sql.support.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * Turns IN subqueries, correlated subqueries and lateral joins into joins. Uncorrelated scalar and
 * EXISTS subqueries stay, to be run once before their query.
 */
final class Decorrelation {
  private final AttributeIds ids;

  Decorrelation(AttributeIds ids) {
    this.ids = ids;
  }

  Plan apply(Plan plan) {
    return Plans.transformUp(
        plan,
        node -> {
          if (node instanceof Lateral lateral) {
            Join join = lateral.join();
            Plan joined = join(join.left(), join.right(), join.type(), join.condition(), null);
            return Project.keep(apply(joined), join.output());
          }
          return Lists.any(node.expressions(), Plans::hasSubquery) ? rewrite(node) : node;
        });
  }

  private Plan rewrite(Plan node) {
    Plan rewritten;
    if (node instanceof Filter filter) {
      rewritten = rewrite(filter);
    } else if (node instanceof Project project) {
      rewritten = rewrite(project);
    } else if (node instanceof Join join) {
      rewritten = rewrite(join);
    } else {
      Input input = new Input(node.children().get(0));
      rewritten = node.mapExpressions(input::resolve).mapChildren(child -> input.plan);
    }
    return Project.keep(rewritten, node.output());
  }

  private Plan rewrite(Filter filter) {
    List<Expr> terms = And.termsOf(Simplification.apply(filter.condition()));
    // Plain terms go below the joins, except those that a subquery before them may guard.
    List<Expr> first = new ArrayList<>();
    List<Expr> later = new ArrayList<>();
    for (Expr term : terms) {
      boolean mayOvertake =
          later.isEmpty() || (!Exprs.canFail(term) && Exprs.isDeterministic(term));
      if (mayOvertake && !Plans.hasSubquery(term) && Lists.all(later, Exprs::isDeterministic)) {
        first.add(term);
      } else {
        later.add(term);
      }
    }
    Input input = new Input(Filter.of(filter.child(), first));
    later.forEach(input::keepWhere);
    return input.plan;
  }

  private Plan rewrite(Project project) {
    Input input = new Input(project.child());
    List<Definition> pending = new ArrayList<>();
    for (Definition definition : project.definitions()) {
      if (Plans.hasSubquery(definition.expr())) {
        input.plan = Project.extend(input.plan, List.copyOf(pending));
        pending.clear();
      }
      pending.add(new Definition(definition.attribute(), input.resolve(definition.expr())));
    }
    return Project.extend(input.plan, pending);
  }

  private Plan rewrite(Join join) {
    if (join.type() == JoinType.INNER) {
      return rewrite(
          new Filter(join.with(join.left(), join.right(), Literal.TRUE), join.condition()));
    }
    Input left = new Input(join.left());
    Input right = new Input(join.right());
    Expr condition =
        Exprs.transformUp(
            join.condition(),
            part -> {
              if (!(part instanceof Subquery subquery)) {
                return part;
              }
              Set<Attribute> read = Exprs.references(subquery);
              read.addAll(Plans.outerReferences(subquery.plan()));
              if (Lists.any(left.plan.output(), read::contains)
                  && Lists.any(right.plan.output(), read::contains)) {
                throw new SpindleException(
                    ErrorCode.UNSUPPORTED,
                    "A subquery in the condition of an outer, semi or anti join can use columns of only one side. Move it to WHERE, or split it.");
              }
              return (Lists.any(right.plan.output(), read::contains) ? right : left)
                  .resolve(subquery);
            });
    return join.with(left.plan, right.plan, condition);
  }

  /** Joins {@code outer} with a plan that may mention its columns. */
  private Plan join(
      Plan rows, Plan inner, JoinType type, Expr condition, @Nullable Attribute mark) {
    Plan outer = Plans.sameForEachUse(rows, ids);
    Unnesting.Unnested right = new Unnesting(outer, ids).unnest(inner);
    return new Join(outer, right.plan(), type, And.of(And.of(right.conditions()), condition), mark);
  }

  /**
   * The rows that some expressions are evaluated for. Each subquery in them joins columns to it.
   */
  private final class Input {
    Plan plan;

    Input(Plan plan) {
      this.plan = plan;
    }

    /** Filters by a term, with a semi or anti join if it is a test of a subquery and no more. */
    void keepWhere(Expr term) {
      boolean negated = term instanceof Not;
      if (!((negated ? term.children().get(0) : term) instanceof Subquery found)
          || found.kind() == Kind.SCALAR
          || isRunOnce(found)) {
        Expr resolved = resolve(term);
        plan = new Filter(plan, resolved);
        return;
      }
      Subquery subquery = prepare((Subquery) found.mapChildren(this::resolve));
      if (negated && subquery.nullable()) {
        Expr known = new Not(isUnknown(subquery));
        plan = new Filter(plan, known);
      }
      joinMatches(subquery, negated ? JoinType.ANTI : JoinType.SEMI, null);
    }

    Expr resolve(Expr expr) {
      return Exprs.transformUp(
          expr, part -> part instanceof Subquery subquery ? valueOf(prepare(subquery)) : part);
    }

    private Subquery prepare(Subquery subquery) {
      // A copy, since the analyser may have put one subquery in two places.
      Plan rows = apply(Flattening.apply(Plans.freshCopy(subquery.plan(), ids, new HashMap<>())));
      if (subquery.kind() != Kind.IN) {
        return subquery.withPlan(rows);
      }
      // IN looks at both its sides twice: for a match, and for nulls.
      return new Subquery(
          Kind.IN,
          Plans.sameForEachUse(rows, ids),
          Lists.map(subquery.values(), this::computedOnce));
    }

    private Expr computedOnce(Expr value) {
      if (Exprs.isPure(value)) {
        return value;
      }
      Attribute column = ids.fresh("value", value);
      plan = Project.extend(plan, List.of(new Definition(column, value)));
      return column;
    }

    private boolean isRunOnce(Subquery subquery) {
      return subquery.kind() != Kind.IN && Plans.outerReferences(subquery.plan()).isEmpty();
    }

    private Expr valueOf(Subquery subquery) {
      if (isRunOnce(subquery)) {
        return subquery.kind() == Kind.SCALAR
            ? subquery
            : subquery.withPlan(new Limit(Project.keep(subquery.plan(), List.of()), 0, 1));
      } else if (subquery.kind() == Kind.SCALAR) {
        return joinScalar(subquery.plan());
      }
      Attribute mark = ids.fresh("exists", DataTypes.BooleanType, false);
      Expr unmatched =
          subquery.nullable()
              ? Case.of(isUnknown(subquery), Literal.ofNull(DataTypes.BooleanType), Literal.FALSE)
              : null;
      joinMatches(subquery, JoinType.MARK, mark);
      return unmatched == null ? mark : Case.of(mark, Literal.TRUE, unmatched);
    }

    private void joinMatches(Subquery subquery, JoinType type, @Nullable Attribute mark) {
      Plan rows = subquery.plan();
      List<Expr> equalities = new ArrayList<>();
      for (int i = 0; i < subquery.values().size(); i++) {
        equalities.add(Comparison.equal(subquery.values().get(i), rows.output().get(i)));
      }
      plan =
          join(
              plan,
              subquery.kind() == Kind.EXISTS ? onlyExistence(rows) : rows,
              type,
              And.of(equalities),
              mark);
    }

    /** Whether an IN that finds no match is null rather than false. */
    private Expr isUnknown(Subquery in) {
      Plan rows = Plans.freshCopy(in.plan(), ids, new HashMap<>());
      if (in.values().size() == 1) {
        // Null if there are no rows, and otherwise whether any is null: this needs no nested loop.
        AggregateCall anyNull =
            AggregateCall.of(
                new Extreme(DataTypes.BooleanType, true),
                List.of(new IsNull(rows.output().get(0))),
                ids);
        Expr hasNull =
            valueOf(
                new Subquery(
                    Kind.SCALAR, new Aggregate(rows, List.of(), List.of(anyNull)), List.of()));
        return And.of(new Not(new IsNull(hasNull)), Or.of(hasNull, new IsNull(in.values().get(0))));
      }
      List<Expr> possible = new ArrayList<>();
      for (int i = 0; i < in.values().size(); i++) {
        possible.add(
            new Coalesce(
                List.of(Comparison.equal(in.values().get(i), rows.output().get(i)), Literal.TRUE),
                DataTypes.BooleanType));
      }
      return valueOf(new Subquery(Kind.EXISTS, new Filter(rows, And.of(possible)), List.of()));
    }

    /** Leaves out the steps that cannot change whether there are rows. */
    private Plan onlyExistence(Plan rows) {
      boolean neutral =
          rows instanceof Project
              || rows instanceof Sort
              || (rows instanceof Limit limit && limit.offset() == 0 && limit.count() > 0)
              || (rows instanceof Aggregate aggregate && !aggregate.keys().isEmpty());
      return neutral ? onlyExistence(rows.children().get(0)) : rows;
    }

    /**
     * An aggregate without keys has a row even where nothing matches, so what stands above it is
     * computed after the join, from the aggregates' values for no rows.
     */
    private Expr joinScalar(Plan rows) {
      Deque<Plan> steps = new ArrayDeque<>();
      Plan bottom = rows;
      for (;
          bottom instanceof Project || bottom instanceof Filter;
          bottom = bottom.children().get(0)) {
        steps.push(bottom);
      }
      Attribute result = rows.output().get(0).withNullable(true);
      if (!(bottom instanceof Aggregate aggregate && aggregate.keys().isEmpty())) {
        plan = join(plan, rows, JoinType.SINGLE, Literal.TRUE, null);
        return result;
      }
      plan = new Unnesting(Plans.sameForEachUse(plan, ids), ids).joinAggregate(aggregate);
      Expr present = Literal.TRUE;
      for (Plan step : steps) {
        Expr guard = present;
        if (step instanceof Project project) {
          plan =
              Project.extend(
                  plan,
                  Lists.map(
                      project.definitions(),
                      each -> new Definition(each.attribute(), onlyIf(guard, each.expr()))));
        } else {
          present = And.of(guard, ((Filter) step).condition());
        }
      }
      return onlyIf(present, result);
    }

    private Expr onlyIf(Expr condition, Expr value) {
      return condition.equals(Literal.TRUE)
          ? value
          : Case.of(condition, value, Literal.ofNull(value.type()));
    }
  }
}
