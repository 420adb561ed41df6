package io.spindle.operator.narrow;

import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.task.TaskScope;
import java.io.Serializable;
import java.util.Iterator;

/** Applies a function to each whole partition of its parent. */
public final class PartitionsNode<T, R> extends Node<R> {
  /** Runs in a task. */
  @FunctionalInterface
  public interface Transform<T, R> extends Serializable {
    Iterator<R> apply(int partition, Iterator<T> records, TaskScope task) throws Exception;
  }

  private final Transform<T, R> transform;

  public PartitionsNode(Node<T> parent, boolean keepsKeys, Transform<T, R> transform) {
    super(new OneToOne(parent), keepsKeys ? parent.partitioner() : null);
    this.transform = transform;
  }

  @Override
  protected int countPartitions() {
    return parent(0).partitionCount();
  }

  @Override
  protected Iterator<R> compute(int partition, TaskScope task) throws Exception {
    return transform.apply(partition, this.<T>parent(0).iterator(partition, task), task);
  }
}
