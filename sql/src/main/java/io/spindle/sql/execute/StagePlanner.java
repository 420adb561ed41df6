package io.spindle.sql.execute;

import io.spindle.application.Application;
import io.spindle.lineage.Node;
import io.spindle.operator.narrow.CoalescedNode;
import io.spindle.operator.narrow.UnionNode;
import io.spindle.sql.exchange.Exchange;
import io.spindle.sql.exchange.Partitioning;
import io.spindle.sql.exchange.Slicing;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.ExpandOperator;
import io.spindle.sql.operator.ExplodeOperator;
import io.spindle.sql.operator.LimitOperator;
import io.spindle.sql.operator.ProjectOperator;
import io.spindle.sql.operator.TransformOperator;
import io.spindle.sql.operator.aggregate.AggregateOperator;
import io.spindle.sql.operator.window.WindowOperator;
import io.spindle.sql.optimize.Estimator;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Expand;
import io.spindle.sql.plan.Explode;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Hint;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Materialized;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Repartition;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.plan.Union;
import io.spindle.sql.plan.WindowCall;
import io.spindle.sql.plan.WindowPlan;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.sql.types.DataType;

/** Turns an optimised plan into the last stage of its query, running the stages before that one. */
final class StagePlanner {
  /** Up to this many rows, each task keeps its best and one task picks the best of those. */
  private static final long MAX_TOP_ROWS = 1 << 20;

  private final Stages stages;
  private final Estimator estimator;
  private final JoinPolicy policy;
  private final FilterPlanner filtering;
  private final AttributeIds ids;
  private final RepeatedPlans repeats = new RepeatedPlans();
  private final Map<Long, Exchange> materialized = new HashMap<>();
  private boolean repeatable = true;

  StagePlanner(Stages stages, Estimator estimator, AttributeIds ids) {
    this.stages = stages;
    this.estimator = estimator;
    this.policy = new JoinPolicy(stages.context());
    this.filtering = new FilterPlanner(stages, estimator, policy, ids);
    this.ids = ids;
  }

  /** A flow with the plan's columns in their order. */
  Flow planQuery(Plan query) {
    repeats.findIn(query);
    repeatable = !joinsUnrepeatableRows(query);
    return planWhole(query);
  }

  private static boolean joinsUnrepeatableRows(Plan plan) {
    return Plans.anyMatchDeeply(
        plan, node -> node instanceof Join && !Lists.all(node.children(), Plans::isRepeatable));
  }

  private Flow planWhole(Plan query) {
    Plan closed =
        new SubqueryValues(subquery -> stages.collect(planWhole(subquery)), repeats).inline(query);
    return stages.keep(plan(closed, List.of()), query.output());
  }

  /**
   * Whether every join's sides would come out the same again. They filter each other, so it is all
   * or none.
   */
  boolean joinsAreRepeatable() {
    return repeatable;
  }

  /**
   * @param filters on the plan's output; rows that fail one may be left out
   */
  Flow plan(Plan plan, List<RuntimeFilter> filters) {
    Flow reused =
        repeats.read(
            plan,
            stages,
            () -> stages.store(stages.keep(planNode(plan, List.of()), plan.output())));
    return reused != null
        ? filtering.filter(reused, plan, List.of(), filters)
        : planNode(plan, filters);
  }

  private Flow planNode(Plan plan, List<RuntimeFilter> filters) {
    if (plan instanceof Scan scan) {
      return filtering.scan(scan, List.of(), filters);
    } else if (plan instanceof Filter filter && filter.child() instanceof Scan scan) {
      return filtering.scan(scan, And.termsOf(filter.condition()), filters);
    } else if (plan instanceof Join join) {
      return new JoinPlanner(this, stages, policy, estimator, ids, join).plan(filters);
    } else if (plan instanceof Union union) {
      return union(union, filters);
    } else if (plan instanceof Materialized rows) {
      return filtering.filter(read(rows), plan, List.of(), filters);
    } else if (plan instanceof Limit limit) {
      return filtering.filter(limit(limit), plan, List.of(), filters);
    }
    RankLimit top = plan instanceof Filter filter ? RankLimit.of(filter) : null;
    if (top != null) {
      return firstPlaces((Filter) plan, top, filters);
    }
    List<Attribute> passing = filters.isEmpty() ? List.of() : Plans.filterableColumns(plan);
    List<RuntimeFilter> renamed =
        plan instanceof Project project ? throughAliases(project, filters) : filters;
    List<RuntimeFilter> below = new ArrayList<>();
    List<RuntimeFilter> above = new ArrayList<>();
    for (int i = 0; i < filters.size(); i++) {
      if (renamed.get(i).reads(passing)) {
        below.add(renamed.get(i));
      } else {
        above.add(filters.get(i));
      }
    }
    return filtering.filter(
        extend(plan(plan.children().get(0), RuntimeFilter.below(plan, below)), plan),
        plan,
        List.of(),
        above);
  }

  private static List<RuntimeFilter> throughAliases(Project project, List<RuntimeFilter> filters) {
    Map<Attribute, Expr> aliases = new HashMap<>();
    for (Definition definition :
        filters.isEmpty() ? List.<Definition>of() : project.definitions()) {
      if (definition.expr() instanceof Attribute) {
        aliases.put(definition.attribute(), Exprs.substitute(definition.expr(), aliases));
      }
    }
    return Lists.map(filters, filter -> filter.on(Exprs.substitute(filter.value(), aliases)));
  }

  /** Adds a node to the flow of its only child. */
  private Flow extend(Flow input, Plan plan) {
    List<Attribute> columns = input.columns();
    if (plan instanceof Filter filter) {
      return filtering.filter(input, filter.child(), And.termsOf(filter.condition()), List.of());
    } else if (plan instanceof Project project) {
      return stages.apply(
          input,
          new ProjectOperator(columns, project.definitions(), project.output()),
          project.output());
    } else if (plan instanceof Aggregate aggregate) {
      return aggregate(input, aggregate);
    } else if (plan instanceof Sort sort) {
      boolean spreads =
          sort.global()
              && (input.node().partitionCount() > 1
                  || bytesOf(sort) > stages.slicing().advisoryBytes());
      return stages.sort(
          spreads ? stages.spreadByRange(input, sort.keys(), 0) : input, sort.keys(), Limit.ALL);
    } else if (plan instanceof WindowPlan window) {
      return window(input, window);
    } else if (plan instanceof Expand expand) {
      return stages.apply(
          input,
          new ExpandOperator(columns, expand.variants()),
          Lists.concat(columns, expand.added()));
    } else if (plan instanceof Explode explode) {
      return stages.apply(
          input,
          new ExplodeOperator(columns, explode.collection(), explode.outer()),
          Lists.concat(columns, List.of(explode.position(), explode.element())));
    } else if (plan instanceof Repartition repartition) {
      return repartition(input, repartition);
    } else if (plan instanceof Transform transform) {
      return stages.apply(
          stages.keep(input, transform.child().output()),
          new TransformOperator(transform.body().planned(input.node().partitionCount())),
          transform.output());
    } else if (plan instanceof Hint) {
      return input;
    }
    throw new AssertionError("Unhandled plan: " + plan.getClass());
  }

  private Flow read(Materialized rows) {
    Exchange stored = materialized.get(rows.id());
    if (stored == null) {
      stored = stages.store(stages.keep(plan(rows.child(), List.of()), rows.output()));
      materialized.put(rows.id(), stored);
    }
    return new Flow(stages.read(stored).node(), rows.output());
  }

  private double bytesOf(Plan plan) {
    return estimator.of(plan).bytes(plan.output());
  }

  private Flow union(Union union, List<RuntimeFilter> filters) {
    List<Node<Batch>> branches = new ArrayList<>();
    long sharedBytes = 0;
    for (Plan child : union.children()) {
      Map<Attribute, Attribute> own = Lists.zip(union.output(), child.output());
      Flow branch =
          stages.keep(
              plan(
                  child,
                  Lists.map(filters, filter -> filter.on(Exprs.substitute(filter.value(), own)))),
              child.output());
      branch =
          policy.fits((double) sharedBytes + branch.sharedBytes())
              ? branch
              : stages.read(stages.store(branch));
      sharedBytes += branch.sharedBytes();
      branches.add(branch.node());
    }
    return new Flow(
        UnionNode.of(stages.context().application().ids(), branches),
        union.output(),
        List.of(),
        sharedBytes);
  }

  private Flow aggregate(Flow input, Aggregate aggregate) {
    Function<AggregateOperator.Step, AggregateOperator> operator =
        step -> new AggregateOperator(step, input.columns(), aggregate.keys(), aggregate.calls());
    if (input.groups(aggregate.keys())) {
      return stages.apply(input, operator.apply(AggregateOperator.Step.WHOLE), aggregate.output());
    }
    AggregateOperator partial = operator.apply(AggregateOperator.Step.PARTIAL);
    List<DataType> types = partial.stateTypes();
    List<Attribute> states =
        Lists.map(
            types.subList(aggregate.keys().size(), types.size()),
            type -> ids.fresh("state", type, true));
    Flow grouped =
        stages.group(
            stages.apply(input, partial, Lists.concat(aggregate.keys(), states)),
            List.copyOf(aggregate.keys()),
            2 * bytesOf(aggregate));
    return stages.apply(grouped, operator.apply(AggregateOperator.Step.FINAL), aggregate.output());
  }

  private Flow window(Flow input, WindowPlan window) {
    Flow grouped =
        input.groups(window.partitionBy())
            ? input
            : stages.group(input, window.partitionBy(), bytesOf(window.child()));
    Flow sorted =
        stages.sort(
            grouped,
            Lists.concat(Lists.map(window.partitionBy(), SortKey::ascending), window.orderBy()),
            Limit.ALL);
    return stages.apply(
        sorted,
        new WindowOperator(
            sorted.columns(), window.partitionBy(), window.orderBy(), window.calls()),
        Lists.concat(sorted.columns(), Lists.map(window.calls(), WindowCall::output)));
  }

  private Flow firstPlaces(Filter filter, RankLimit top, List<RuntimeFilter> filters) {
    List<Attribute> passing = Plans.filterableColumns(top.window());
    Flow input =
        plan(
            top.window().child(),
            RuntimeFilter.below(top.window(), Lists.filter(filters, each -> each.reads(passing))));
    return filtering.filter(
        window(stages.apply(input, top.operatorFor(input), input.columns()), top.window()),
        top.window(),
        And.termsOf(filter.condition()),
        Lists.filter(filters, each -> !each.reads(passing)));
  }

  private Flow limit(Limit limit) {
    Flow first;
    if (limit.child() instanceof Sort sort && sort.global() && limit.end() <= MAX_TOP_ROWS) {
      Flow best = stages.sort(plan(sort.child(), List.of()), sort.keys(), limit.end());
      first =
          best.node().partitionCount() == 1
              ? best
              : stages.sort(stages.gather(best), sort.keys(), limit.end());
    } else {
      Flow rows = plan(limit.child(), List.of());
      first = stages.gather(stages.apply(rows, new LimitOperator(0, limit.end()), rows.columns()));
    }
    return stages.apply(first, new LimitOperator(limit.offset(), limit.end()), first.columns());
  }

  private Flow repartition(Flow input, Repartition repartition) {
    int count =
        repartition.count() > 0 ? repartition.count() : stages.partitionsFor(bytesOf(repartition));
    return switch (repartition.kind()) {
      case COALESCE -> {
        Application application = stages.context().application();
        Node<Batch> merged =
            new CoalescedNode<>(
                input.node(),
                count,
                partition -> application.preferredHosts(input.node(), partition));
        yield new Flow(merged, input.columns(), input.hashedBy(), input.sharedBytes());
      }
      case RANGE -> stages.spreadByRange(input, repartition.keys(), repartition.count());
      case HASH, ROUND_ROBIN -> {
        List<Expr> keys = Lists.map(repartition.keys(), SortKey::expr);
        Partitioning partitioning =
            repartition.kind() == Repartition.Kind.ROUND_ROBIN
                ? new Partitioning.RoundRobin(count)
                : repartition.count() > 0 && !keys.isEmpty()
                    ? new Partitioning.Placed(keys, count)
                    : new Partitioning.Hash(keys, count);
        Exchange moved = stages.run(input, partitioning, List.of());
        yield stages.read(
            moved,
            repartition.count() > 0 ? Slicing.each(count) : stages.slicing().byPartition(moved));
      }
    };
  }
}
