package io.spindle.sql.execute;

import io.spindle.sql.exchange.Exchange;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.InList;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.operator.FilterOperator;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.operator.ProjectOperator;
import io.spindle.sql.operator.join.KeyFilterOperator;
import io.spindle.sql.operator.join.KeySet;
import io.spindle.sql.optimize.ColumnEstimate;
import io.spindle.sql.optimize.Estimate;
import io.spindle.sql.optimize.Estimator;
import io.spindle.sql.optimize.Selectivity;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Plans scans and filters, with the run-time filters that have reached them, best first. */
final class FilterPlanner {
  private static final double WORTHWHILE_SELECTIVITY = 0.7;
  private static final int MIN_ROWS_PER_KEY = 2;

  /**
   * A set this much smaller than a column's domain is cheap enough to try, whatever was guessed.
   */
  private static final int FEW_KEYS_FACTOR = 20;

  /** Few enough keys to fetch to the driver, to choose a table's partitions by. */
  private static final int MAX_PRUNING_KEYS = 10_000;

  private final Stages stages;
  private final Estimator estimator;
  private final JoinPolicy policy;
  private final AttributeIds ids;

  /** A step that drops rows. Those that drop the most for their cost go first. */
  private record Test(double rank, UnaryOperator<Flow> step) {}

  FilterPlanner(Stages stages, Estimator estimator, JoinPolicy policy, AttributeIds ids) {
    this.stages = stages;
    this.estimator = estimator;
    this.policy = policy;
    this.ids = ids;
  }

  Flow scan(Scan scan, List<Expr> terms, List<RuntimeFilter> filters) {
    List<Expr> skipping = new ArrayList<>(terms);
    for (RuntimeFilter filter : filters) {
      skipping.addAll(filter.bounds());
      int column = scan.output().indexOf(filter.value());
      if (column >= 0
          && scan.table().isPartitionedBy(scan.columns().get(column))
          && filter.repeatable()
          && filter.source().rows() <= MAX_PRUNING_KEYS) {
        skipping.add(new InList(filter.value(), keysOf(filter)));
      }
    }
    return filter(stages.scan(scan, scan.request(skipping)), scan, terms, filters);
  }

  private List<Expr> keysOf(RuntimeFilter filter) {
    Attribute key = ids.fresh("key", filter.sourceKey());
    Flow source = new Flow(filter.source().readWhole(), filter.source().columns());
    Flow keys =
        stages.apply(
            source,
            new ProjectOperator(
                source.columns(), List.of(new Definition(key, filter.sourceKey())), List.of(key)),
            List.of(key));
    Set<Expr> values = new LinkedHashSet<>(List.of(Literal.ofNull(key.type())));
    for (Batch batch : stages.collect(keys)) {
      for (int row = 0; row < batch.size(); row++) {
        values.add(Literal.of(batch.column(0), row, key.type()));
      }
    }
    return List.copyOf(values);
  }

  /**
   * @param source the plan that {@code input} computes
   */
  Flow filter(Flow input, Plan source, List<Expr> terms, List<RuntimeFilter> filters) {
    if (terms.size() < 2 && filters.isEmpty()) {
      return terms.isEmpty() ? input : where(input, terms);
    }
    Estimate rows = estimator.of(source);
    boolean movable = Lists.all(terms, Exprs::isDeterministic);
    List<Expr> safe = Lists.filter(terms, term -> movable && !Exprs.canFail(term));
    List<Test> tests = new ArrayList<>();
    for (List<Expr> group : Selectivity.byColumn(safe)) {
      tests.add(
          new Test(
              (Selectivity.ofGroup(group, rows) - 1) / costOf(And.of(group), rows),
              flow -> where(flow, group)));
    }
    for (RuntimeFilter filter : movable ? filters : List.<RuntimeFilter>of()) {
      double share = filter.selectivity(rows);
      boolean promising =
          share < WORTHWHILE_SELECTIVITY
              || filter.source().rows() * FEW_KEYS_FACTOR < rows.of(filter.value()).domain();
      if (promising
          && filter.source().rows() <= Math.min(KeySet.MAX_KEYS, rows.rows() / MIN_ROWS_PER_KEY)) {
        tests.add(
            new Test((share - 1) / costOf(filter.value(), rows), flow -> apply(flow, filter)));
      }
    }
    tests.sort(Comparator.comparingDouble(Test::rank));
    Flow flow = input;
    for (Test test : tests) {
      flow = test.step.apply(flow);
    }
    // What can fail goes last and in its written order, so it sees no row that it would not have.
    return safe.size() == terms.size()
        ? flow
        : where(flow, Lists.filter(terms, term -> !movable || Exprs.canFail(term)));
  }

  private static double costOf(Expr test, Estimate rows) {
    double cost = 1;
    for (Attribute column : Exprs.references(test)) {
      ColumnEstimate estimate = rows.of(column);
      // Strings with few values are likely to come in a dictionary.
      cost += estimate.domain() < 1000 ? 1 : estimate.statistics().width() / 8;
    }
    return cost;
  }

  private Flow where(Flow input, List<Expr> terms) {
    return stages.apply(input, new FilterOperator(input.columns(), And.of(terms)), input.columns());
  }

  private Flow apply(Flow input, RuntimeFilter filter) {
    Exchange source = filter.source();
    long bytes = source.rows() * KeySet.BYTES_PER_KEY;
    if (!policy.fits((double) input.sharedBytes() + bytes)) {
      return input;
    }
    Operator test =
        new KeyFilterOperator(
            input.columns(),
            filter.value(),
            source.columns(),
            filter.sourceKey(),
            ids.nextNumber(),
            source.rows());
    return stages.apply(
        input, source, Math.min(bytes, 4 * source.rows() + (1 << 20)), test, input.columns());
  }
}
