package io.spindle.lineage;

import io.spindle.task.TaskScope;
import java.util.Iterator;

/**
 * Stands for a shuffle's map stage as the goal of a job. The job has no tasks of its own: it ends,
 * with the shuffle's sizes, once the map output is complete.
 */
public final class MeasuringNode extends Node<Void> {
  public MeasuringNode(Shuffle shuffle) {
    super(shuffle, null);
  }

  public Shuffle shuffle() {
    return (Shuffle) dependencies().get(0);
  }

  @Override
  protected int countPartitions() {
    return 0;
  }

  @Override
  protected Iterator<Void> compute(int partition, TaskScope task) {
    throw new IndexOutOfBoundsException(partition);
  }
}
