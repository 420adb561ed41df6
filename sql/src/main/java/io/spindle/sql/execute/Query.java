package io.spindle.sql.execute;

import io.spindle.lineage.Node;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.operator.LimitOperator;
import io.spindle.sql.optimize.Estimate;
import io.spindle.sql.optimize.Estimator;
import io.spindle.sql.optimize.Optimizer;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Selections;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** One run of a plan, under the settings that its session had when it began. */
final class Query {
  /** How many more partitions a limit tries each time that those before have not filled it. */
  private static final int LIMIT_SCALE_UP = 4;

  private final Stages stages;
  private final Estimator estimator;
  private final AttributeIds ids;
  private final Plan optimized;

  Query(Plan plan, QueryContext context, AttributeIds ids) {
    this.stages = new Stages(context);
    this.estimator = new Estimator(context);
    this.ids = ids;
    this.optimized = new Optimizer(ids, Optimizer.rules(ids, estimator)).optimize(plan);
  }

  Estimate estimate() {
    return estimator.of(optimized);
  }

  String explain() {
    return new PlanText(estimator, new JoinPolicy(stages.context())).of(optimized);
  }

  Node<Batch> node() {
    return flowOf(optimized).node();
  }

  private Flow flowOf(Plan plan) {
    return new StagePlanner(stages, estimator, ids).planQuery(plan);
  }

  List<Batch> collect() {
    return optimized instanceof Limit limit && !(limit.child() instanceof Sort)
        ? take(limit)
        : stages.collect(flowOf(optimized));
  }

  /** Reads only as many partitions as it takes to fill the limit. */
  private List<Batch> take(Limit limit) {
    Flow all = flowOf(limit.child());
    int partitions = all.node().partitionCount();
    List<Batch> found = new ArrayList<>();
    long missing = limit.end();
    for (int from = 0; from < partitions && missing > 0; ) {
      int to = (int) Math.min(partitions, Math.max(1, (long) LIMIT_SCALE_UP * from));
      for (Batch batch :
          stages.collect(
              stages.apply(all, new LimitOperator(0, missing), all.columns()),
              Selections.range(from, to))) {
        found.add(batch);
        missing -= batch.size();
      }
      from = to;
    }
    List<Batch> kept = new ArrayList<>();
    new LimitOperator(limit.offset(), limit.end())
        .apply(Batches.of(found.iterator()))
        .forEach(kept::add);
    return kept;
  }

  /** Fetches one partition at a time. */
  Iterator<Batch> iterate() {
    Flow flow = flowOf(optimized);
    Iterator<Integer> partitions = IntStream.range(0, flow.node().partitionCount()).iterator();
    return Batches.concat(
            () ->
                partitions.hasNext()
                    ? Batches.of(stages.collect(flow, new int[] {partitions.next()}).iterator())
                    : null)
        .iterator();
  }
}
