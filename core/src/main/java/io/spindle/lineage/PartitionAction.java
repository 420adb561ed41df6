package io.spindle.lineage;

import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.io.Serializable;

/** What a task does with its partition. It runs on an executor. */
@FunctionalInterface
public interface PartitionAction<T, R> extends Serializable {
  /**
   * @param results takes the records, if any, that go back to the driver
   */
  void run(Node<T> node, int partition, TaskScope task, Sink<R> results) throws Exception;
}
