package io.spindle.operator.narrow;

import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.lineage.PartitionAction;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Makes a few records, such as a summary, of each whole partition, which it reads by pushing. */
public final class PushingNode<T, R> extends Node<R> {
  private final PartitionAction<T, R> action;

  public PushingNode(Node<T> parent, PartitionAction<T, R> action) {
    super(new OneToOne(parent), null);
    this.action = action;
  }

  @Override
  protected int countPartitions() {
    return parent(0).partitionCount();
  }

  @Override
  protected Iterator<R> compute(int partition, TaskScope task) throws Exception {
    List<R> results = new ArrayList<>(1);
    action.run(parent(0), partition, task, results::add);
    return results.iterator();
  }
}
