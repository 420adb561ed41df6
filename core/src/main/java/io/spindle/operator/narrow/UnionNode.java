package io.spindle.operator.narrow;

import io.spindle.error.Unchecked;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.LineageIds;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.Partitioner;

/** The partitions of each parent, one parent after another. */
public final class UnionNode<T> extends Node<T> {
  private UnionNode(LineageIds ids, List<Node<T>> parents) {
    super(ids, null, parents.stream().map(Range::new).toArray(Dependency[]::new));
  }

  /** Parents that share a partitioner keep it: their partitions are joined number by number. */
  public static <T> Node<T> of(LineageIds ids, List<Node<T>> parents) {
    if (parents.stream().anyMatch(parent -> parent.partitioner() != null)) {
      List<Node<T>> filled =
          parents.stream().filter(parent -> parent.partitionCount() > 0).toList();
      Partitioner shared = filled.isEmpty() ? null : filled.get(0).partitioner();
      if (shared != null
          && filled.stream().allMatch(parent -> shared.equals(parent.partitioner()))) {
        return new Aligned<>(ids, filled, shared);
      }
    }
    return new UnionNode<>(ids, parents);
  }

  @Override
  protected int countPartitions() {
    int count = 0;
    for (Dependency edge : dependencies()) {
      Range range = (Range) edge;
      range.start = count;
      count = Math.addExact(count, range.parent.partitionCount());
    }
    return count;
  }

  /** The last range that starts at or before {@code partition}, which skips the empty ones. */
  private Range rangeOf(int partition) {
    List<Dependency> ranges = dependencies();
    int low = 0;
    int high = ranges.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (((Range) ranges.get(middle)).start <= partition) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return (Range) ranges.get(low);
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) throws Exception {
    Range range = rangeOf(partition);
    return Unchecked.<Node<T>>cast(range.parent).iterator(partition - range.start, task);
  }

  @Override
  protected void computeInto(int partition, TaskScope task, Sink<? super T> sink) throws Exception {
    Range range = rangeOf(partition);
    Unchecked.<Node<T>>cast(range.parent).push(partition - range.start, task, sink);
  }

  /** A run of the union's partitions that are all of one parent's. */
  public static final class Range implements Narrow {
    private static final int[] NONE = {};

    private final Node<?> parent;
    private int start;

    private Range(Node<?> parent) {
      this.parent = parent;
    }

    /** Known once the union's partitions are counted. */
    public int start() {
      return start;
    }

    @Override
    public Node<?> parent() {
      return parent;
    }

    @Override
    public int[] parentPartitions(int partition) {
      return partition >= start && partition - start < parent.partitionCount()
          ? new int[] {partition - start}
          : NONE;
    }
  }

  private static final class Aligned<T> extends Node<T> {
    Aligned(LineageIds ids, List<Node<T>> parents, Partitioner partitioner) {
      super(ids, partitioner, parents.stream().map(OneToOne::new).toArray(Dependency[]::new));
    }

    @Override
    protected int countPartitions() {
      return parent(0).partitionCount();
    }

    @Override
    protected Iterator<T> compute(int partition, TaskScope task) {
      return new Concatenation<>(
          dependencies().size(), index -> this.<T>parent(index).iterator(partition, task));
    }

    @Override
    protected void computeInto(int partition, TaskScope task, Sink<? super T> sink)
        throws Exception {
      for (int index = 0; index < dependencies().size(); index++) {
        this.<T>parent(index).push(partition, task, sink);
      }
    }
  }
}
