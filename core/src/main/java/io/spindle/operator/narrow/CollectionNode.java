package io.spindle.operator.narrow;

import io.spindle.lineage.LineageIds;
import io.spindle.lineage.Node;
import io.spindle.lineage.SourceNode;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Records that the driver holds, in slices of nearly equal length. */
public final class CollectionNode<T> extends SourceNode<T> {
  private final transient List<T> records;
  private final int slices;

  private CollectionNode(LineageIds ids, List<T> records, int slices) {
    super(ids, null);
    this.records = records;
    this.slices = slices;
  }

  /** Copies the list, so the program may go on to change it. */
  public static <T> Node<T> of(LineageIds ids, List<T> records, int slices) {
    if (slices < 1) {
      throw new IllegalArgumentException(
          "The number of partitions must be positive, but is " + slices + ".");
    }
    return new CollectionNode<>(ids, new ArrayList<>(records), slices);
  }

  /** A node with no partitions. */
  public static <T> Node<T> empty(LineageIds ids) {
    return new CollectionNode<>(ids, List.of(), 0);
  }

  @Override
  protected int countPartitions() {
    return slices;
  }

  @Override
  public List<?> describe(int partition) {
    long size = records.size();
    return records.subList(
        (int) (partition * size / slices), (int) ((partition + 1) * size / slices));
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) {
    return description(partition, task);
  }
}
