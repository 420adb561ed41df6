package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.AggregateCall;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Repartition;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.plan.WindowPlan;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives expressions a column of their own: the keys and random arguments that operators would
 * otherwise compute more than once, and the parts that several results have in common.
 */
final class Hoisting {
  private final AttributeIds ids;

  Hoisting(AttributeIds ids) {
    this.ids = ids;
  }

  /** Operators compute keys and arguments again for rows that were spilled or shuffled. */
  Plan keys(Plan plan) {
    return Plans.transformUp(
        plan,
        node -> {
          if (node instanceof Limit limit
              && limit.child() instanceof Project project
              && project.child() instanceof Sort sort
              && project.definitions().isEmpty()) {
            return Project.keep(new Limit(sort, limit.offset(), limit.count()), project.output());
          } else if (node instanceof Sort || node instanceof Repartition) {
            return hoistKeys(node);
          }
          return node instanceof WindowPlan window ? hoistKeys(window) : node;
        });
  }

  Plan randomArguments(Plan plan) {
    return Plans.transformUp(
        plan,
        node ->
            node instanceof Aggregate aggregate
                    && !Lists.all(node.expressions(), Exprs::isDeterministic)
                ? hoistRandomArguments(aggregate)
                : node);
  }

  Plan commonParts(Plan plan) {
    return Plans.transformUp(
        plan,
        node -> {
          if (node instanceof Project project) {
            return shareParts(project);
          }
          return node instanceof Aggregate aggregate ? hoistArguments(aggregate) : node;
        });
  }

  private Plan hoistRandomArguments(Aggregate aggregate) {
    List<Definition> definitions = new ArrayList<>();
    List<AggregateCall> calls = new ArrayList<>();
    for (AggregateCall call : aggregate.calls()) {
      Expr filter = columnFor(call.filter(), definitions);
      List<Expr> arguments =
          Lists.map(
              call.arguments(),
              argument ->
                  columnFor(
                      filter.equals(Literal.TRUE)
                          ? argument
                          : Case.of(filter, argument, Literal.ofNull(argument.type())),
                      definitions));
      calls.add(
          new AggregateCall(call.output(), call.function(), arguments, call.distinct(), filter));
    }
    return new Aggregate(Project.extend(aggregate.child(), definitions), aggregate.keys(), calls);
  }

  private Expr columnFor(Expr expr, List<Definition> definitions) {
    if (expr instanceof Attribute || expr instanceof Literal) {
      return expr;
    }
    Attribute column = ids.fresh("value", expr);
    definitions.add(new Definition(column, expr));
    return column;
  }

  private Plan hoistKeys(Plan node) {
    List<Definition> definitions = new ArrayList<>();
    Plan hoisted = node.mapExpressions(key -> columnFor(key, definitions));
    return Project.keep(
        hoisted.mapChildren(child -> Project.extend(child, definitions)), node.output());
  }

  private Plan hoistKeys(WindowPlan window) {
    List<Definition> definitions = new ArrayList<>();
    List<Expr> partitionBy = Lists.map(window.partitionBy(), key -> columnFor(key, definitions));
    List<SortKey> orderBy =
        Lists.map(window.orderBy(), key -> key.withExpr(columnFor(key.expr(), definitions)));
    return Project.keep(
        new WindowPlan(
            Project.extend(window.child(), definitions), partitionBy, orderBy, window.calls()),
        window.output());
  }

  private Plan hoistArguments(Aggregate aggregate) {
    List<Definition> definitions = new ArrayList<>();
    List<AggregateCall> calls =
        Lists.map(
            aggregate.calls(),
            call ->
                !call.filter().equals(Literal.TRUE)
                    ? call
                    : new AggregateCall(
                        call.output(),
                        call.function(),
                        Lists.map(call.arguments(), argument -> columnFor(argument, definitions)),
                        false,
                        call.filter()));
    return definitions.isEmpty()
        ? aggregate
        : new Aggregate(
            shareParts((Project) Project.extend(aggregate.child(), definitions)),
            aggregate.keys(),
            calls);
  }

  private Plan shareParts(Project project) {
    Map<Expr, Integer> uses = new HashMap<>();
    project.definitions().forEach(definition -> countCalls(definition.expr(), uses));
    uses.entrySet().removeIf(use -> use.getValue() < 2 || !Exprs.isDeterministic(use.getKey()));
    if (uses.isEmpty()) {
      return project;
    }
    Map<Expr, Expr> columns = new HashMap<>();
    List<Definition> definitions = new ArrayList<>();
    for (Definition definition : project.definitions()) {
      Expr shared = replace(definition.expr(), uses.keySet(), columns, definitions);
      definitions.add(new Definition(definition.attribute(), shared));
    }
    return new Project(project.child(), definitions, project.output());
  }

  /** Counts only calls that every row reaches; one inside a branch may fail for other rows. */
  private static void countCalls(Expr expr, Map<Expr, Integer> uses) {
    if (expr instanceof Call && uses.merge(expr, 1, Integer::sum) == 1 && isStrict(expr)) {
      reachedByEveryRow(expr).forEach(child -> countCalls(child, uses));
    }
  }

  /** An argument that can fail is spared the rows in which an earlier one is null. */
  private static List<Expr> reachedByEveryRow(Expr expr) {
    List<Expr> reached = new ArrayList<>();
    boolean afterNull = false;
    for (Expr argument : expr.children()) {
      if (!afterNull || !Exprs.canFail(argument)) {
        reached.add(argument);
      }
      afterNull |= argument.nullable() && ((Call) expr).operation().propagatesNull();
    }
    return reached;
  }

  private static boolean isStrict(Expr expr) {
    return expr instanceof Call call && call.operation().evaluatesAllArguments();
  }

  private Expr replace(
      Expr expr, Set<Expr> repeated, Map<Expr, Expr> columns, List<Definition> definitions) {
    Expr known = expr instanceof Call ? columns.get(expr) : expr;
    if (known != null) {
      return known;
    }
    List<Expr> reached = isStrict(expr) ? reachedByEveryRow(expr) : List.of();
    Expr replaced =
        expr.mapChildren(
            child ->
                reached.contains(child) ? replace(child, repeated, columns, definitions) : child);
    if (repeated.contains(expr)) {
      replaced = columnFor(replaced, definitions);
      columns.put(expr, replaced);
    }
    return replaced;
  }
}
