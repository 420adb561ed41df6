package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Lambda;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Questions about whole plans, subqueries included, and rewrites of them. */
public final class Plans {
  private Plans() {}

  /** Applies {@code change} to every node, children first. Subqueries are not entered. */
  public static Plan transformUp(Plan plan, UnaryOperator<Plan> change) {
    return change.apply(plan.mapChildren(child -> transformUp(child, change)));
  }

  /** Whether any node passes the test. Subqueries are not entered. */
  public static boolean anyMatch(Plan plan, Predicate<Plan> test) {
    return test.test(plan) || Lists.any(plan.children(), child -> anyMatch(child, test));
  }

  /** Whether any node passes the test, those of subqueries included. */
  public static boolean anyMatchDeeply(Plan plan, Predicate<Plan> test) {
    return anyMatch(
        plan,
        node ->
            test.test(node)
                || Lists.any(
                    node.expressions(),
                    expr ->
                        Lists.any(
                            subqueriesOf(expr),
                            subquery -> anyMatchDeeply(subquery.plan(), test))));
  }

  /** Applies {@code change} to every node, those of subqueries included. */
  public static Plan transformDeeply(Plan plan, UnaryOperator<Plan> change) {
    return mapSubqueries(
        transformUp(plan, change),
        subquery -> subquery.withPlan(transformDeeply(subquery.plan(), change)));
  }

  /** The plan, made to give the same rows to each copy of it in a query. */
  public static Plan sameForEachUse(Plan plan, AttributeIds ids) {
    boolean isRandom =
        anyMatchDeeply(plan, node -> !Lists.all(node.expressions(), Exprs::isDeterministic));
    return isRandom && outerReferences(plan).isEmpty()
        ? new Materialized(plan, ids.nextNumber())
        : plan;
  }

  /** Passes every mention of an attribute through {@code change}, children first. */
  public static Plan rename(Plan plan, UnaryOperator<Attribute> change) {
    return plan.rewrite(
        new Rewriter(child -> rename(child, change), expr -> rename(expr, change), change));
  }

  private static Expr rename(Expr expr, UnaryOperator<Attribute> change) {
    return Exprs.transformUp(
        expr,
        part -> {
          if (part instanceof Attribute attribute) {
            return change.apply(attribute);
          } else if (part instanceof Lambda lambda) {
            return new Lambda(Lists.map(lambda.parameters(), change), lambda.body());
          }
          return part instanceof Subquery subquery
              ? subquery.withPlan(rename(subquery.plan(), change))
              : part;
        });
  }

  /**
   * A copy in which every attribute that the plan introduces is new.
   *
   * @param renamed receives the new attribute for each old one
   */
  public static Plan freshCopy(Plan plan, AttributeIds ids, Map<Attribute, Attribute> renamed) {
    Set<Attribute> outer = outerReferences(plan);
    return rename(
        plan,
        old ->
            outer.contains(old)
                ? old
                : new Attribute(
                    renamed.computeIfAbsent(old, ids::copyOf).id(),
                    old.name(),
                    old.type(),
                    old.nullable()));
  }

  /** A form that is equal for plans that differ only in the ids and names of their attributes. */
  public static Plan canonical(Plan plan) {
    Map<Attribute, Attribute> numbered = new HashMap<>();
    return rename(
        plan,
        old ->
            numbered.computeIfAbsent(
                old, first -> new Attribute(-1 - numbered.size(), "", first.type(), true)));
  }

  /** The attributes that a plan mentions and does not introduce. */
  public static Set<Attribute> outerReferences(Plan plan) {
    Set<Attribute> mentioned = new LinkedHashSet<>();
    Set<Attribute> introduced = new HashSet<>();
    collect(plan, mentioned, introduced);
    mentioned.removeAll(introduced);
    return mentioned;
  }

  private static void collect(Plan plan, Set<Attribute> mentioned, Set<Attribute> introduced) {
    plan.children().forEach(child -> collect(child, mentioned, introduced));
    introduced.addAll(
        plan instanceof Project project
            ? Lists.map(project.definitions(), Definition::attribute)
            : plan.output());
    for (Expr expr : plan.expressions()) {
      Exprs.addReferences(expr, mentioned);
      for (Subquery subquery : subqueriesOf(expr)) {
        collect(subquery.plan(), mentioned, introduced);
      }
    }
  }

  /** The subqueries of an expression, but not those inside them. */
  public static List<Subquery> subqueriesOf(Expr expr) {
    List<Subquery> found = new ArrayList<>();
    Exprs.anyMatch(expr, part -> part instanceof Subquery subquery && !found.add(subquery));
    return found;
  }

  public static boolean hasSubquery(Expr expr) {
    return Exprs.anyMatch(expr, Subquery.class::isInstance);
  }

  /** Replaces each subquery of every node, but not those inside them. */
  public static Plan mapSubqueries(Plan plan, Function<Subquery, Expr> change) {
    return transformUp(
        plan,
        node ->
            node.mapExpressions(
                expr ->
                    Exprs.transformUp(
                        expr,
                        part ->
                            part instanceof Subquery subquery ? change.apply(subquery) : part)));
  }

  /** Whether computing it again is sure to give the same rows. */
  public static boolean isRepeatable(Plan plan) {
    return !anyMatch(
        plan,
        node ->
            node instanceof Transform
                || node instanceof Limit
                || node instanceof WindowPlan
                || (node instanceof Aggregate aggregate
                    && Lists.any(aggregate.calls(), call -> call.function().dependsOnOrder()))
                || (node instanceof Scan scan && !scan.table().isRepeatable())
                || !Lists.all(node.expressions(), Exprs::isDeterministic));
  }

  /** The columns by which a node's only child can be filtered, to the same effect as the node. */
  public static List<Attribute> filterableColumns(Plan node) {
    if (!Lists.all(node.expressions(), Exprs::isDeterministic)) {
      return List.of();
    } else if (node instanceof Aggregate aggregate) {
      return aggregate.keys();
    } else if (node instanceof WindowPlan window) {
      return Lists.filter(window.child().output(), window.partitionBy()::contains);
    }
    // A node that is not named here lets nothing pass.
    boolean rowByRow =
        node instanceof Project
            || node instanceof Filter
            || node instanceof Sort
            || node instanceof Repartition
            || node instanceof Hint
            || node instanceof Expand
            || node instanceof Explode;
    return rowByRow ? node.children().get(0).output() : List.of();
  }

  public static StructType schemaOf(List<Attribute> columns) {
    return new StructType(
        Lists.map(
                columns,
                column ->
                    DataTypes.createStructField(column.name(), column.type(), column.nullable()))
            .toArray(new StructField[0]));
  }
}
