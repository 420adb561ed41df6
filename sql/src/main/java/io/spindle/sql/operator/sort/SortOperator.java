package io.spindle.sql.operator.sort;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.operator.Canonical;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.Operator;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.vector.Batches;
import java.util.List;

/**
 * Sorts a partition, stably, and keeps its first {@code limit} rows.
 *
 * @param keys deterministic, since they are computed again for rows that were spilled
 */
public record SortOperator(List<Attribute> columns, List<SortKey> keys, long limit)
    implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    return Canonical.columns(new ExternalSort(this, execution).sort(inputs.get(0)));
  }
}
