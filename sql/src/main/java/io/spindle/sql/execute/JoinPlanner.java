package io.spindle.sql.execute;

import static java.util.Objects.requireNonNull;

import io.spindle.conf.Settings;
import io.spindle.lineage.Node;
import io.spindle.sql.exchange.Exchange;
import io.spindle.sql.exchange.Partitioning;
import io.spindle.sql.exchange.Slicing;
import io.spindle.sql.execute.JoinPolicy.Side;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.join.BroadcastJoinOperator;
import io.spindle.sql.operator.join.HashJoinOperator;
import io.spindle.sql.operator.join.JoinSpec;
import io.spindle.sql.operator.join.MergeJoinOperator;
import io.spindle.sql.optimize.Estimator;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinCondition;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import java.util.ArrayList;
import java.util.List;

/**
 * Plans one join, deciding as sizes become known.
 *
 * <p>The side that looks smaller runs first, and its keys become a filter on the other side's
 * scans. If it is indeed small it is broadcast. If not, the other side runs too, and is broadcast
 * if the filter has made it small. Otherwise both are shuffled.
 */
final class JoinPlanner {
  /** A side is stored unpartitioned if it could be broadcast at this share of its guessed size. */
  private static final double OPTIMISM = 0.3;

  private final StagePlanner planner;
  private final Stages stages;
  private final JoinPolicy policy;
  private final Estimator estimator;
  private final AttributeIds ids;
  private final Join join;
  private final JoinCondition condition;
  private final boolean hasKeys;

  /** A side that has run. */
  private record Stored(Side side, Exchange exchange) {}

  JoinPlanner(
      StagePlanner planner,
      Stages stages,
      JoinPolicy policy,
      Estimator estimator,
      AttributeIds ids,
      Join join) {
    this.planner = planner;
    this.stages = stages;
    this.policy = policy;
    this.estimator = estimator;
    this.ids = ids;
    this.join = join;
    this.condition = JoinCondition.of(join);
    this.hasKeys = !condition.keys().isEmpty();
  }

  Flow plan(List<RuntimeFilter> filters) {
    Side left = guess(true, inherited(filters, true));
    Side right = guess(false, inherited(filters, false));
    boolean leftFirst = JoinPolicy.lighter(join.type(), left, right).isLeft();
    int partitions = stages.partitionsFor(left.bytes() + right.bytes());

    Stored first =
        run(
            leftFirst ? left : right,
            leftFirst ? right : left,
            inherited(filters, leftFirst),
            partitions);
    List<RuntimeFilter> secondFilters =
        Lists.concat(inherited(filters, !leftFirst), filtersFrom(first));
    Side unfiltered = leftFirst ? right : left;
    Side second = guess(!leftFirst, secondFilters);
    boolean misjudged =
        first.side.hint() == null
            && first.side.rows() > 2 * unfiltered.rows()
            && broadcasts(second, first.side);
    if (broadcasts(first.side, second) && !misjudged) {
      return broadcast(first, planner.plan(planOf(second), secondFilters));
    }
    return joinStored(first, run(second, first.side, secondFilters, partitions), partitions);
  }

  private Flow joinStored(Stored first, Stored second, int partitions) {
    boolean firstIsLighter =
        JoinPolicy.lighter(
                    join.type(),
                    first.side.isLeft() ? first.side : second.side,
                    first.side.isLeft() ? second.side : first.side)
                .isLeft()
            == first.side.isLeft();
    Stored lighter = firstIsLighter ? first : second;
    Stored heavier = firstIsLighter ? second : first;
    if (broadcasts(lighter.side, heavier.side)) {
      return broadcast(lighter, stages.read(heavier.exchange));
    } else if (broadcasts(heavier.side, lighter.side)
        && !(isHashed(lighter) && isHashed(heavier))) {
      return broadcast(heavier, stages.read(lighter.exchange));
    }
    boolean holdsLighter =
        hasKeys
            ? !lighter.side.isLeft() || join.type().mirror() != null
            : JoinPolicy.canReplicate(join.type(), lighter.side);
    Stored build = holdsLighter ? lighter : heavier;
    Stored probe = holdsLighter ? heavier : lighter;
    if (!hasKeys) {
      return nestedLoop(build, probe);
    }
    int count =
        isHashed(first) || isHashed(second)
            ? partitions
            : stages.partitionsFor(first.side.bytes() + second.side.bytes());
    return shuffled(hashed(build, count), hashed(probe, count));
  }

  private boolean broadcasts(Side side, Side other) {
    return policy.broadcasts(join.type(), hasKeys, side, other);
  }

  private Plan planOf(Side side) {
    return side.isLeft() ? join.left() : join.right();
  }

  private List<Expr> keysOf(boolean isLeft) {
    return Lists.map(condition.keys(), isLeft ? Comparison::left : Comparison::right);
  }

  private Side guess(boolean isLeft, List<RuntimeFilter> filters) {
    Side side = JoinPolicy.sideOf(join, isLeft, estimator);
    return side.scaled(RuntimeFilter.selectivity(filters, estimator.of(planOf(side))));
  }

  /**
   * The filters from above that a side can apply: on its own columns, or on keys that equal them.
   */
  private List<RuntimeFilter> inherited(List<RuntimeFilter> filters, boolean isLeft) {
    List<Attribute> columns = (isLeft ? join.left() : join.right()).output();
    List<RuntimeFilter> own = new ArrayList<>();
    boolean padded = isLeft ? join.type().keepsRight() : join.type().keepsLeft();
    for (RuntimeFilter filter : filters) {
      // Only a plain column is sure to be null, and so still dropped, in a row that the join pads.
      if (padded && !(filter.mayPad() && filter.value() instanceof Attribute)) {
        continue;
      }
      int key = keysOf(!isLeft).indexOf(filter.value());
      if (filter.reads(columns)) {
        own.add(filter);
      } else if (key >= 0 && filter.value() instanceof Attribute && isUsable(key, isLeft)) {
        own.add(filter.on(keysOf(isLeft).get(key)));
      }
    }
    return RuntimeFilter.below(join, own);
  }

  private boolean isUsable(int key, boolean isLeft) {
    return condition.keys().get(key).kind() == Comparison.Kind.EQUAL
        && !Exprs.canFail(keysOf(isLeft).get(key));
  }

  private List<RuntimeFilter> filtersFrom(Stored source) {
    boolean fromLeft = source.side.isLeft();
    List<RuntimeFilter> filters = new ArrayList<>();
    boolean dropsUnmatched = fromLeft ? !join.type().keepsRight() : !join.type().keepsLeft();
    for (int key = 0; dropsUnmatched && key < condition.keys().size(); key++) {
      if (isUsable(key, !fromLeft)) {
        Expr sourceKey = keysOf(fromLeft).get(key);
        Plan plan = planOf(source.side);
        filters.add(
            new RuntimeFilter(
                keysOf(!fromLeft).get(key),
                source.exchange,
                sourceKey,
                estimator.of(plan).of(sourceKey).wholeDomain(),
                planner.joinsAreRepeatable(),
                !RuntimeFilter.canFail(join)));
      }
    }
    return filters;
  }

  private Stored run(Side side, Side other, List<RuntimeFilter> filters, int partitions) {
    boolean expectsBroadcast =
        !hasKeys
            || broadcasts(side.scaled(OPTIMISM), other)
            || broadcasts(other, side)
            || (!JoinPolicy.canReplicate(join.type(), side)
                && broadcasts(other.scaled(Math.min(1, side.rows() / other.rows())), side)
                && !join.type().keepsRight());
    List<Expr> keys = keysOf(side.isLeft());
    Partitioning partitioning =
        expectsBroadcast ? new Partitioning.Single() : new Partitioning.Hash(keys, partitions);
    Exchange exchange = stages.run(planner.plan(planOf(side), filters), partitioning, keys);
    return new Stored(side.measured(exchange), exchange);
  }

  private static boolean isHashed(Stored stored) {
    return stored.exchange.partitioning() instanceof Partitioning.Hash;
  }

  private Stored hashed(Stored stored, int partitions) {
    return isHashed(stored)
        ? stored
        : new Stored(
            stored.side,
            stages.run(
                stages.read(stored.exchange),
                new Partitioning.Hash(keysOf(stored.side.isLeft()), partitions),
                List.of()));
  }

  private JoinSpec specFor(Stored build, List<Attribute> probeColumns) {
    JoinType type = build.side.isLeft() ? requireNonNull(join.type().mirror()) : join.type();
    return new JoinSpec(
        type,
        probeColumns,
        build.exchange.columns(),
        (build.side.isLeft() ? condition.flip() : condition).keys(),
        condition.residual());
  }

  private List<Attribute> outputOf(JoinSpec spec) {
    Attribute mark = join.mark();
    return Lists.concat(
        spec.probe(),
        mark != null ? List.of(mark) : spec.type().hasRightColumns() ? spec.build() : List.of());
  }

  private Flow broadcast(Stored build, Flow streamed) {
    long bytes = (long) build.side.tableBytes();
    Flow probe =
        policy.fits((double) streamed.sharedBytes() + bytes)
            ? streamed
            : stages.read(stages.store(streamed));
    JoinSpec spec = specFor(build, probe.columns());
    return stages.apply(
        probe,
        build.exchange,
        bytes,
        new BroadcastJoinOperator(spec, ids.nextNumber(), (int) build.exchange.rows()),
        outputOf(spec));
  }

  /**
   * Each task reads the whole build side for itself, and spills it. A full join has just one task.
   */
  private Flow nestedLoop(Stored build, Stored probe) {
    JoinSpec spec = specFor(build, probe.exchange.columns());
    Flow streamed =
        spec.type().keepsRight()
            ? new Flow(probe.exchange.readWhole(), spec.probe())
            : stages.read(probe.exchange);
    return stages.apply(streamed, build.exchange, 0, new HashJoinOperator(spec), outputOf(spec));
  }

  private Flow shuffled(Stored build, Stored probe) {
    JoinSpec spec = specFor(build, probe.exchange.columns());
    Settings settings = stages.context().settings();
    boolean splits =
        settings.get(AdaptiveSettings.ADAPTIVE) && settings.get(AdaptiveSettings.SPLIT_SKEW);
    JoinType type = spec.type();
    Slicing.Paired tasks =
        stages
            .slicing()
            .forJoin(
                probe.exchange,
                splits && !type.keepsRight(),
                build.exchange,
                splits && (type == JoinType.INNER || type == JoinType.RIGHT));
    Flow streamed = stages.read(probe.exchange, tasks.left());
    Flow held = stages.read(build.exchange, tasks.right());
    Node<Batch> node =
        policy.merges(join.type(), build.side, probe.side)
            ? stages.zip(
                sorted(streamed, spec.probeKeys()),
                sorted(held, spec.buildKeys()),
                new MergeJoinOperator(spec))
            : stages.zip(streamed, held, new HashJoinOperator(spec));
    List<Expr> hashedBy =
        !tasks.keepsKeysTogether() || type == JoinType.FULL
            ? List.of()
            : type == JoinType.RIGHT ? spec.buildKeys() : spec.probeKeys();
    return new Flow(node, outputOf(spec), hashedBy, 0);
  }

  private Flow sorted(Flow input, List<Expr> keys) {
    return stages.sort(input, Lists.map(keys, SortKey::ascending), Limit.ALL);
  }
}
