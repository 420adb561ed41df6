package io.spindle.operator.narrow;

import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.pipeline.Sink;
import io.spindle.pipeline.Step;
import io.spindle.task.TaskScope;
import java.io.Serializable;
import java.util.Iterator;

/** Applies a {@link Step} that is made afresh for each partition, so that it may count or draw. */
public final class StatefulNode<T, R> extends Node<R> {
  /** Runs in a task. */
  @FunctionalInterface
  public interface Steps<T, R> extends Serializable {
    Step<T, R> forPartition(int partition, int partitionCount);
  }

  private final Steps<T, R> steps;
  private final boolean byPosition;

  public StatefulNode(Node<T> parent, boolean keepsKeys, Steps<T, R> steps) {
    this(parent, keepsKeys, false, steps);
  }

  private StatefulNode(Node<T> parent, boolean keepsKeys, boolean byPosition, Steps<T, R> steps) {
    super(new OneToOne(parent), keepsKeys ? parent.partitioner() : null);
    this.steps = steps;
    this.byPosition = byPosition;
  }

  /** For steps whose result for a record depends on those that came before it. */
  public static <T, R> Node<R> byPosition(Node<T> parent, boolean keepsKeys, Steps<T, R> steps) {
    return new StatefulNode<>(parent, keepsKeys, true, steps);
  }

  @Override
  public boolean readsByPosition() {
    return byPosition;
  }

  @Override
  protected int countPartitions() {
    return parent(0).partitionCount();
  }

  @Override
  protected Iterator<R> compute(int partition, TaskScope task) throws Exception {
    return steps
        .forPartition(partition, partitionCount())
        .over(this.<T>parent(0).iterator(partition, task), task);
  }

  @Override
  protected void computeInto(int partition, TaskScope task, Sink<? super R> sink) throws Exception {
    this.<T>parent(0)
        .push(partition, task, steps.forPartition(partition, partitionCount()).into(sink, task));
  }
}
