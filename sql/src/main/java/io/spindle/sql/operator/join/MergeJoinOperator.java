package io.spindle.sql.operator.join;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.operator.sort.RowOrder;
import io.spindle.sql.operator.sort.SortedStream;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import java.util.List;

/**
 * Joins inputs that are sorted by their keys. It walks both in step, and holds only the build rows
 * of one stretch of keys at a time.
 */
public record MergeJoinOperator(JoinSpec join) implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    SortedStream probe = sorted(inputs.get(0), join.probe(), join.probeKeys(), execution);
    SortedStream build = sorted(inputs.get(1), join.build(), join.buildKeys(), execution);
    SpillingJoin stretches = new SpillingJoin(join, execution);
    return Batches.concat(
            () -> {
              if (!build.hasRows()) {
                return null;
              }
              Batch bound = build.lastKeyOfBatch();
              return stretches.join(probe.takeThrough(bound), build.takeThrough(bound));
            })
        .then(() -> stretches.join(probe.takeRest(), Batches.empty()));
  }

  private static SortedStream sorted(
      Batches input, List<Attribute> columns, List<Expr> keys, Execution execution) {
    RowOrder order = RowOrder.of(keys);
    return new SortedStream(input, order, order.keysFor(execution.compiler(columns)));
  }
}
