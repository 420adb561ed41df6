package io.spindle.sql.source;

import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.task.TaskScope;
import java.io.Serializable;
import java.util.Iterator;
import java.util.function.UnaryOperator;

/** Changes each batch of its parent. */
final class MappedBatches extends Node<Batch> {
  private final Change change;

  @FunctionalInterface
  interface Change extends UnaryOperator<Batch>, Serializable {}

  MappedBatches(Node<Batch> parent, Change change) {
    super(new OneToOne(parent), null);
    this.change = change;
  }

  @Override
  protected int countPartitions() {
    return parent(0).partitionCount();
  }

  @Override
  protected Iterator<Batch> compute(int partition, TaskScope task) throws Exception {
    return Batches.of(this.<Batch>parent(0).iterator(partition, task)).map(change).iterator();
  }
}
