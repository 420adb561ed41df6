package io.spindle.lineage;

import io.spindle.error.Unchecked;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;

/** What every task of a stage does: an action on one partition of a node. */
public final class StageWork<T> implements Shareable {
  private final Node<T> node;
  private final PartitionAction<T, ?> action;

  public StageWork(Node<T> node, PartitionAction<T, ?> action) {
    this.node = node;
    this.action = action;
  }

  public Node<T> node() {
    return node;
  }

  public void run(int partition, TaskScope task, Sink<Object> results) throws Exception {
    action.run(node, partition, task, Unchecked.cast(results));
  }
}
