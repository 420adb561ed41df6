package io.spindle.operator.narrow;

import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.Iterator;

/** A run of its parent's partitions. */
public final class SliceNode<T> extends Node<T> {
  private final int first;
  private final int count;

  public SliceNode(Node<T> parent, int first, int count) {
    super(new Shifted(parent, first), null);
    this.first = first;
    this.count = count;
  }

  @Override
  protected int countPartitions() {
    return count;
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) throws Exception {
    return this.<T>parent(0).iterator(first + partition, task);
  }

  @Override
  protected void computeInto(int partition, TaskScope task, Sink<? super T> sink) throws Exception {
    this.<T>parent(0).push(first + partition, task, sink);
  }

  private static final class Shifted implements Narrow {
    private final Node<?> parent;
    private final int first;

    Shifted(Node<?> parent, int first) {
      this.parent = parent;
      this.first = first;
    }

    @Override
    public Node<?> parent() {
      return parent;
    }

    @Override
    public int[] parentPartitions(int partition) {
      return new int[] {first + partition};
    }
  }
}
