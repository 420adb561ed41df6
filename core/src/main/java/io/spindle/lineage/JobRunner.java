package io.spindle.lineage;

import java.util.List;

/** Runs a job and waits for it, for operators that must look at their input to plan. */
public interface JobRunner {
  /** What each of {@code partitions} sent back, in their order. */
  <T, R> List<List<R>> run(Node<T> node, int[] partitions, PartitionAction<T, R> action);
}
