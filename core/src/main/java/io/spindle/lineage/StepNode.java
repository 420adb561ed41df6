package io.spindle.lineage;

import io.spindle.pipeline.Sink;
import io.spindle.pipeline.Step;
import io.spindle.task.TaskScope;
import java.util.Iterator;

/** Applies a {@link Step} to every record of its parent. */
public final class StepNode<T, R> extends Node<R> {
  private final Step<T, R> step;

  public StepNode(Node<T> parent, Step<T, R> step) {
    super(new OneToOne(parent), step.keepsKeys() ? parent.partitioner() : null);
    this.step = step;
  }

  @Override
  protected int countPartitions() {
    return parent(0).partitionCount();
  }

  @Override
  protected Iterator<R> compute(int partition, TaskScope task) throws Exception {
    return step.over(this.<T>parent(0).iterator(partition, task), task);
  }

  @Override
  protected void computeInto(int partition, TaskScope task, Sink<? super R> sink) throws Exception {
    this.<T>parent(0).push(partition, task, step.into(sink, task));
  }

  /** What lies behind the uncached maps that end in {@code node}, and so has as many records. */
  public static Node<?> cheapestToCount(Node<?> node) {
    Node<?> source = node;
    while (source instanceof StepNode<?, ?> mapped
        && mapped.step.isMap()
        && mapped.storageLevel() == null) {
      source = mapped.parent(0);
    }
    return source;
  }
}
