package io.spindle.sql.jdbc;

import io.spindle.lineage.Node;
import io.spindle.lineage.SideEffects;
import io.spindle.pipeline.Sink;
import io.spindle.sql.vector.Batch;
import io.spindle.task.TaskScope;
import java.util.Iterator;

/** Commits each partition to the target itself. Of a task's running copies, only one may. */
record DirectInsert(Inserter inserter, String table) implements SideEffects<Batch> {
  @Override
  public void run(Node<Batch> node, int partition, TaskScope task, Sink<Void> results)
      throws Exception {
    Iterator<Batch> batches = node.iterator(partition, task);
    if (batches.hasNext()) {
      inserter.inTask(
          table,
          Inserter.UNMARKED,
          batches,
          task,
          () -> {
            if (!task.services().requestCommit()) {
              task.kill("Another attempt commits partition " + partition + ".");
            }
            task.checkNotKilled();
          });
    }
  }
}
