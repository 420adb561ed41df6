package io.spindle.sql.execute;

import io.spindle.lineage.Node;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.vector.Batch;
import java.util.List;

/**
 * The stage being built, as far as it has got.
 *
 * @param columns of its batches, which may be in another order than the plan's
 * @param hashedBy keys whose equal values are known to be in one partition; perhaps none
 * @param sharedBytes the memory that its join tables and key sets will take on each executor
 */
record Flow(Node<Batch> node, List<Attribute> columns, List<Expr> hashedBy, long sharedBytes) {
  Flow(Node<Batch> node, List<Attribute> columns) {
    this(node, columns, List.of(), 0);
  }

  /** Whether rows with equal keys are already in one partition. */
  boolean groups(List<? extends Expr> keys) {
    return node.partitionCount() == 1 || (!hashedBy.isEmpty() && keys.containsAll(hashedBy));
  }
}
