package io.spindle.lineage;

import io.spindle.task.TaskScope;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.Partitioner;
import org.jspecify.annotations.Nullable;

/** A node without parents. What one partition needs travels with its task, not with the stage. */
public abstract class SourceNode<T> extends Node<T> {
  protected SourceNode(LineageIds ids, @Nullable Partitioner partitioner) {
    super(ids, partitioner);
  }

  /**
   * On the driver, the records to send with a task that reads {@code partition}: its data, or a
   * description of where the data is. Keep what they come from in transient fields.
   */
  public abstract List<?> describe(int partition);

  /** On the driver, the hosts that can read {@code partition} without the network. */
  public List<String> preferredHosts(int partition) {
    return List.of();
  }

  /** On an executor, what {@link #describe} returned. */
  protected final <D> Iterator<D> description(int partition, TaskScope task) {
    return task.services().inputOf(id(), partition);
  }
}
