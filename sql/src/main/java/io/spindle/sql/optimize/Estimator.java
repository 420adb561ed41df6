package io.spindle.sql.optimize;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Expand;
import io.spindle.sql.plan.Explode;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinCondition;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Union;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.support.Lists;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Guesses the size of plans from their tables' statistics. It serves one query. */
public final class Estimator {
  private static final double ELEMENTS_PER_COLLECTION = 5;

  private final QueryContext context;
  private final IdentityHashMap<Plan, Estimate> known = new IdentityHashMap<>();

  public Estimator(QueryContext context) {
    this.context = context;
  }

  public Estimate of(Plan plan) {
    Estimate estimate = known.get(plan);
    if (estimate == null) {
      estimate = compute(plan);
      known.put(plan, estimate);
    }
    return estimate;
  }

  private Estimate compute(Plan plan) {
    if (plan instanceof Scan scan) {
      return ofScan(scan, List.of());
    } else if (plan instanceof Filter filter) {
      List<Expr> terms = And.termsOf(filter.condition());
      return Selectivity.filter(
          filter.child() instanceof Scan scan ? ofScan(scan, terms) : of(filter.child()), terms);
    } else if (plan instanceof Join join) {
      return ofJoin(join, of(join.left()), of(join.right()));
    } else if (plan instanceof Union union) {
      return ofUnion(union);
    }
    Estimate input = of(plan.children().get(0));
    Estimate result = new Estimate(rowsOf(plan, input), new HashMap<>(input.columns()));
    if (plan instanceof Project project) {
      project
          .definitions()
          .forEach(each -> result.columns().put(each.attribute(), result.of(each.expr())));
    }
    Map<Attribute, ColumnEstimate> columns = new HashMap<>();
    plan.output().forEach(column -> columns.put(column, result.of(column)));
    return new Estimate(result.rows(), columns);
  }

  private static double rowsOf(Plan plan, Estimate input) {
    if (plan instanceof Aggregate aggregate) {
      return input.groups(aggregate.keys());
    } else if (plan instanceof Limit limit) {
      return Math.min(input.rows(), (double) limit.count());
    } else if (plan instanceof Expand expand) {
      return input.rows() * expand.variants().size();
    }
    return plan instanceof Explode ? input.rows() * ELEMENTS_PER_COLLECTION : input.rows();
  }

  private Estimate ofScan(Scan scan, List<Expr> terms) {
    TableStatistics table = scan.table().statistics(scan.request(terms), context);
    Object identity = new Object();
    Map<Attribute, ColumnEstimate> columns = new HashMap<>();
    for (int i = 0; i < scan.output().size(); i++) {
      Attribute column = scan.output().get(i);
      columns.put(
          column, ColumnEstimate.of(column, table.columns().get(i), identity, table.rows()));
    }
    return new Estimate(table.rows(), columns);
  }

  private Estimate ofUnion(Union union) {
    double rows = 0;
    Plan largest = union.children().get(0);
    for (Plan child : union.children()) {
      rows += of(child).rows();
      largest = of(child).rows() > of(largest).rows() ? child : largest;
    }
    return new Estimate(
        rows, Lists.zip(union.output(), Lists.map(largest.output(), of(largest)::of)));
  }

  static Estimate ofJoin(Join join, Estimate left, Estimate right) {
    Map<Attribute, ColumnEstimate> both = new HashMap<>(left.columns());
    both.putAll(right.columns());
    JoinCondition condition =
        JoinCondition.of(join.condition(), left.columns().keySet(), right.columns().keySet());
    Estimate pairs =
        new Estimate(left.rows() * right.rows() / keyDomain(condition.keys(), left, right), both);
    double matches = Selectivity.filter(pairs, And.termsOf(condition.residual())).rows();
    Estimate kept =
        join.type().hasRightColumns() ? pairs : new Estimate(1, new HashMap<>(left.columns()));
    if (join.mark() != null) {
      kept.columns().put(join.mark(), ColumnEstimate.unknown(join.mark(), 2, left.rows()));
    }
    return kept.withRows(
        switch (join.type()) {
          case INNER -> matches;
          case LEFT -> Math.max(matches, left.rows());
          case RIGHT -> Math.max(matches, right.rows());
          case FULL -> Math.max(matches, Math.max(left.rows(), right.rows()));
          case SEMI -> Math.min(matches, left.rows());
          case ANTI -> Math.max(left.rows() - matches, left.rows() / 4);
          case MARK, SINGLE -> left.rows();
        });
  }

  /** One in how many pairs of rows have equal keys. */
  private static double keyDomain(List<Comparison> keys, Estimate left, Estimate right) {
    Map<List<Object>, Double> byTables = new HashMap<>();
    for (Comparison key : keys) {
      ColumnEstimate a = left.of(key.left());
      ColumnEstimate b = right.of(key.right());
      // A foreign key's values lie within its primary key's, whose count is the lesser guess. But a
      // small side with many values, such as a calendar, has them whether they match or not.
      Estimate wider = a.domain() > b.domain() ? left : right;
      boolean isSmallSide = wider.rows() < (a.domain() > b.domain() ? right : left).rows();
      double domain =
          Math.max(
              Math.min(a.domain(), b.domain()),
              isSmallSide ? Math.min(wider.rows(), Math.max(a.domain(), b.domain())) : 1);
      double rows = Math.min(a.tableRows(), b.tableRows());
      byTables.merge(
          List.of(a.table(), b.table()),
          domain,
          (x, y) -> Math.max(Math.max(x, y), Math.min(x * y, rows)));
    }
    double product = 1;
    for (double domain : byTables.values()) {
      product *= domain;
    }
    return product;
  }
}
