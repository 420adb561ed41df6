package io.spindle.sql.optimize;

import static java.util.Objects.requireNonNull;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Coalesce;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Not;
import io.spindle.sql.expr.WindowFunction;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.AggregateCall;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Frame;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinCondition;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.plan.Union;
import io.spindle.sql.plan.WindowCall;
import io.spindle.sql.plan.WindowPlan;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * Frees a plan from the outer columns that it mentions.
 *
 * <p>Conditions that can be lifted to its top simply become the join's. Otherwise the plan is
 * <em>bound</em>: it is computed for all values of the outer columns at once, and carries them as
 * columns of its own. Those come from an equality where there is one, and else from the outer
 * plan's distinct values.
 */
final class Unnesting {
  private final Plan outer;
  private final AttributeIds ids;
  private List<Attribute> parameters = List.of();

  /** The original plan is this one, filtered by the conditions. It may have more columns. */
  record Unnested(Plan plan, List<Expr> conditions) {}

  /**
   * @param carried the plan's column for each parameter
   * @param nullSafe false if null parameters give no rows, even if the plan has some that carry
   *     null
   */
  private record Bound(Plan plan, List<Attribute> carried, boolean nullSafe) {}

  Unnesting(Plan outer, AttributeIds ids) {
    this.outer = outer;
    this.ids = ids;
  }

  Unnested unnest(Plan inner) {
    parameters = parametersOf(inner);
    return lift(inner);
  }

  /** The outer rows, each with the one row that an aggregate without keys has for it. */
  Plan joinAggregate(Aggregate aggregate) {
    parameters = parametersOf(aggregate);
    return padAggregate(outer, parameters, aggregate);
  }

  private List<Attribute> parametersOf(Plan plan) {
    return Lists.filter(outer.output(), Plans.outerReferences(plan)::contains);
  }

  private boolean isCorrelated(Plan plan) {
    return Lists.any(Plans.outerReferences(plan), parameters::contains);
  }

  private boolean isCorrelated(Expr expr) {
    return Lists.any(Exprs.references(expr), parameters::contains);
  }

  private Unnested lift(Plan plan) {
    if (!isCorrelated(plan)) {
      return new Unnested(plan, List.of());
    } else if (plan instanceof Filter filter) {
      Unnested below = lift(filter.child());
      List<Expr> terms = And.termsOf(filter.condition());
      return new Unnested(
          Filter.of(below.plan, Lists.filter(terms, term -> !isCorrelated(term))),
          Lists.concat(below.conditions, Lists.filter(terms, this::isCorrelated)));
    } else if (plan instanceof Project project
        && !Lists.any(project.expressions(), this::isCorrelated)) {
      Unnested below = lift(project.child());
      return new Unnested(Project.extend(below.plan, project.definitions()), below.conditions);
    } else if (plan instanceof Join join
        && join.type() == JoinType.INNER
        && Lists.any(join.expressions(), this::isCorrelated)) {
      return lift(new Filter(join.with(join.left(), join.right(), Literal.TRUE), join.condition()));
    } else if (plan instanceof Join join
        && !join.type().keepsRight()
        && !isCorrelated(join.right())
        && !isCorrelated(join.condition())) {
      Unnested left = lift(join.left());
      return new Unnested(join.with(left.plan, join.right(), join.condition()), left.conditions);
    }
    Bound bound = bind(plan);
    return new Unnested(bound.plan, equalities(parameters, bound));
  }

  private static List<Expr> equalities(List<Attribute> values, Bound bound) {
    List<Expr> terms = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      terms.add(
          new Comparison(
              bound.nullSafe ? Comparison.Kind.NULL_SAFE_EQUAL : Comparison.Kind.EQUAL,
              values.get(i),
              bound.carried.get(i)));
    }
    return terms;
  }

  private Bound domain() {
    Map<Attribute, Attribute> renamed = new HashMap<>();
    Plan distinct = Plans.freshCopy(new Aggregate(outer, parameters, List.of()), ids, renamed);
    return new Bound(distinct, distinct.output(), true);
  }

  private Bound bind(Plan plan) {
    if (!isCorrelated(plan)) {
      Bound domain = domain();
      return new Bound(
          new Join(plan, domain.plan, JoinType.INNER, Literal.TRUE), domain.carried, true);
    } else if (plan instanceof Join join) {
      return bind(join);
    } else if (plan instanceof Union union) {
      return bind(union);
    } else if (plan instanceof Aggregate aggregate && aggregate.keys().isEmpty()) {
      Bound domain = domain();
      return new Bound(padAggregate(domain.plan, domain.carried, aggregate), domain.carried, true);
    } else if (plan instanceof Limit limit) {
      return bind(limit);
    }
    Bound equated = plan instanceof Filter filter ? bindByEqualities(filter) : null;
    return equated != null ? equated : rebuild(plan, bind(plan.children().get(0)));
  }

  /** A node with one child, over that child's bound form. */
  private Bound rebuild(Plan original, Bound child) {
    Map<Attribute, Attribute> carried = Lists.zip(parameters, child.carried);
    Plan node =
        original
            .mapExpressions(expr -> Exprs.substitute(expr, carried))
            .mapChildren(unused -> child.plan);
    if (node instanceof Project project) {
      node =
          new Project(
              child.plan, project.definitions(), Lists.concat(project.output(), child.carried));
    } else if (node instanceof Aggregate aggregate) {
      node =
          new Aggregate(
              child.plan, Lists.concat(aggregate.keys(), child.carried), aggregate.calls());
    } else if (node instanceof WindowPlan window) {
      node =
          new WindowPlan(
              child.plan,
              Lists.concat(window.partitionBy(), child.carried),
              window.orderBy(),
              window.calls());
    } else if (node instanceof Transform transform) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          transform.name() + " cannot be applied to rows that depend on an outer query.");
    }
    return new Bound(node, child.carried, child.nullSafe);
  }

  private @Nullable Bound bindByEqualities(Filter filter) {
    if (isCorrelated(filter.child())) {
      return null;
    }
    List<Expr> rest = new ArrayList<>(And.termsOf(filter.condition()));
    List<Definition> definitions = new ArrayList<>();
    for (Attribute parameter : parameters) {
      Comparison equality = null;
      for (int i = 0; equality == null && i < rest.size(); i++) {
        Comparison across =
            JoinCondition.across(rest.get(i), List.of(parameter), filter.child().output());
        if (across != null
            && across.kind() == Comparison.Kind.EQUAL
            && across.left().equals(parameter)
            && standsFor(across.right(), parameter)) {
          equality = across;
          rest.remove(i);
        }
      }
      if (equality == null) {
        return null;
      }
      definitions.add(
          new Definition(ids.fresh(parameter.name(), equality.right()), equality.right()));
    }
    Bound source =
        new Bound(
            Project.extend(filter.child(), definitions),
            Lists.map(definitions, Definition::attribute),
            false);
    return rebuild(new Filter(filter.child(), And.of(rest)), source);
  }

  /** Equal floating-point values, such as 0.0 and -0.0, can still be told apart. */
  private static boolean standsFor(Expr value, Attribute parameter) {
    Layout layout = Layout.of(parameter.type());
    return value.type().equals(parameter.type())
        && (layout == Layout.INTEGER || layout == Layout.BYTES);
  }

  private Bound bind(Join join) {
    boolean needsRight = isCorrelated(join.right()) || join.type().keepsRight();
    boolean needsLeft =
        isCorrelated(join.left())
            || !needsRight
            || (join.type() != JoinType.INNER && join.type() != JoinType.RIGHT);
    Bound left = needsLeft ? bind(join.left()) : null;
    Bound right = needsRight ? bind(join.right()) : null;
    Bound kept = requireNonNull(left == null || join.type() == JoinType.RIGHT ? right : left);
    Expr condition = Exprs.substitute(join.condition(), Lists.zip(parameters, kept.carried));
    if (left == null || right == null) {
      return new Bound(
          join.with(
              left == null ? join.left() : left.plan,
              right == null ? join.right() : right.plan,
              condition),
          kept.carried,
          kept.nullSafe);
    }

    Bound matching = new Bound(right.plan, right.carried, left.nullSafe && right.nullSafe);
    Plan joined =
        join.with(
            exact(left),
            exact(right),
            And.of(And.of(equalities(left.carried, matching)), condition));
    if (join.type() != JoinType.FULL) {
      return new Bound(joined, kept.carried, kept.nullSafe);
    }
    List<Definition> either = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      Expr value =
          new Coalesce(
              List.of(left.carried.get(i), right.carried.get(i)), parameters.get(i).type());
      either.add(new Definition(ids.copyOf(parameters.get(i)), value));
    }
    return new Bound(
        Project.extend(joined, either), Lists.map(either, Definition::attribute), true);
  }

  /** The bound plan with no rows but those that its parameters really give. */
  private static Plan exact(Bound bound) {
    return bound.nullSafe
        ? bound.plan
        : Filter.of(bound.plan, Lists.map(bound.carried, column -> new Not(new IsNull(column))));
  }

  private Bound bind(Union union) {
    List<Attribute> carried = Lists.map(parameters, ids::copyOf);
    List<Plan> branches =
        Lists.map(
            union.children(),
            child -> {
              Bound bound = bind(child);
              return Project.keep(exact(bound), Lists.concat(child.output(), bound.carried));
            });
    return new Bound(new Union(branches, Lists.concat(union.output(), carried)), carried, true);
  }

  /** A limit for each value of the parameters is a filter on row numbers. */
  private Bound bind(Limit limit) {
    if (limit.child() instanceof Project project && project.child() instanceof Sort) {
      return bind(project.mapChildren(sorted -> new Limit(sorted, limit.offset(), limit.count())));
    }
    Attribute number = ids.fresh("row_number", DataTypes.IntegerType, false);
    List<WindowCall> numbering =
        List.of(
            new WindowCall(
                number, WindowFunction.Ranking.ROW_NUMBER, List.of(), Frame.wholePartition()));
    Plan numbered =
        limit.child() instanceof Sort sort
            ? new WindowPlan(sort.child(), List.of(), sort.keys(), numbering)
            : new WindowPlan(limit.child(), List.of(), List.of(), numbering);
    return bind(
        new Filter(
            numbered,
            And.of(
                new Comparison(
                    Comparison.Kind.GREATER,
                    number,
                    Literal.ofLong(limit.offset(), DataTypes.LongType)),
                new Comparison(
                    Comparison.Kind.AT_MOST,
                    number,
                    Literal.ofLong(limit.end(), DataTypes.LongType)))));
  }

  /**
   * Joins rows with the groups of a keyless aggregate, and gives those without a group its results
   * for no rows.
   *
   * @param values the columns of {@code rows} that hold the parameters
   */
  private Plan padAggregate(Plan rows, List<Attribute> values, Aggregate aggregate) {
    if (parameters.isEmpty()) {
      return new Join(rows, aggregate, JoinType.INNER, Literal.TRUE);
    }
    Attribute present = ids.fresh("present", DataTypes.BooleanType, true);
    List<AggregateCall> calls = new ArrayList<>();
    List<Definition> padded = new ArrayList<>();
    for (AggregateCall call : aggregate.calls()) {
      GroupStates none = call.function().newStates();
      none.grow(1);
      Literal empty = Literal.of(none.result(new int[1]), 0, call.output().type());
      Attribute result = empty.isNull() ? call.output() : ids.copyOf(call.output());
      calls.add(
          new AggregateCall(
              result, call.function(), call.arguments(), call.distinct(), call.filter()));
      if (!empty.isNull()) {
        padded.add(new Definition(call.output(), Case.of(present, result, empty)));
      }
    }
    Bound groups =
        rebuild(new Aggregate(aggregate.child(), List.of(), calls), bind(aggregate.child()));
    Plan marked = Project.extend(groups.plan, List.of(new Definition(present, Literal.TRUE)));
    return Project.extend(
        new Join(rows, marked, JoinType.LEFT, And.of(equalities(values, groups))), padded);
  }
}
