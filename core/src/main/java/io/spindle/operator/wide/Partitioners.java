package io.spindle.operator.wide;

import io.spindle.conf.ApplicationSettings;
import io.spindle.conf.Settings;
import io.spindle.lineage.Node;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;

/** Chooses a partitioner when the program names none. */
public final class Partitioners {
  private Partitioners() {}

  /**
   * An input's own partitioner, which saves shuffling that input, unless it has ten times fewer
   * partitions than the widest input; otherwise a hash partitioner.
   */
  public static Partitioner defaultFor(List<? extends Node<?>> inputs, Settings settings) {
    Partitioner existing = null;
    int existingCount = 0;
    int widest = 0;
    for (Node<?> input : inputs) {
      Partitioner own = input.partitioner();
      if (own != null && own.numPartitions() > 0 && input.partitionCount() > existingCount) {
        existing = own;
        existingCount = input.partitionCount();
      }
      widest = Math.max(widest, input.partitionCount());
    }
    int wanted = settings.get(ApplicationSettings.DEFAULT_PARALLELISM).orElse(widest);
    return existing != null && (widest < 10L * existingCount || wanted <= existingCount)
        ? existing
        : new HashPartitioner(wanted);
  }

  /** The node's own partitioner, or else a hash partitioner with as many partitions. */
  public static Partitioner matching(Node<?> node) {
    Partitioner own = node.partitioner();
    return own != null ? own : new HashPartitioner(node.partitionCount());
  }
}
