package io.spindle.sql.operator.join;

import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.Canonical;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.RowBuffer;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;

/**
 * Joins two streams within a task's memory. The output is the same, batch for batch, whether or not
 * the build side fits: each probe row's matches in the build side's order, and then the build rows
 * without a match.
 */
final class SpillingJoin {
  private final JoinSpec join;
  private final Execution execution;
  private final RowBuffer buffer;

  SpillingJoin(JoinSpec join, Execution execution) {
    this.join = join;
    this.execution = execution;
    this.buffer = new RowBuffer(Exprs.types(join.build()), JoinTable.BYTES_PER_ROW, execution);
  }

  Batches join(Batches probe, Batches build) {
    Batch leftOver = buffer.fill(build);
    if (leftOver == null) {
      JoinTable table = new JoinTable(join, buffer.take(), false, execution);
      return Canonical.columns(
          new Probe(join, table, execution).join(probe, Probe.History.NONE).then(buffer::release));
    }
    return Canonical.columns(
        new GraceJoin(join, execution).join(probe, buffer.drainBefore(leftOver, build)));
  }
}
