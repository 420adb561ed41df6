package io.spindle.lineage;

/** A dependency whose parent is computed in the same task. */
public non-sealed interface Narrow extends Dependency {
  /** The parent's partitions that {@code partition} reads; there may be none. */
  int[] parentPartitions(int partition);
}
