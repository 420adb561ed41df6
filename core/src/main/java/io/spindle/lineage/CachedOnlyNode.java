package io.spindle.lineage;

import io.spindle.task.CacheLostException;
import io.spindle.task.TaskScope;
import java.util.Iterator;

/** Stands for a cached node whose lineage was too long to send with every stage. */
public final class CachedOnlyNode<T> extends Node<T> {
  public CachedOnlyNode(Node<T> original) {
    super(original);
  }

  @Override
  protected int countPartitions() {
    throw new AssertionError("The count is copied from the original.");
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) {
    throw task.abandon(new CacheLostException(id(), partition, null));
  }
}
