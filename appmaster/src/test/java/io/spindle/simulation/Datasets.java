package io.spindle.simulation;

import io.spindle.lineage.Dependency;
import io.spindle.lineage.LineageIds;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.lineage.SourceNode;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.spark.storage.StorageLevel;

/** Builds lineage that has a shape but no records. */
final class Datasets {
  private final LineageIds ids = new LineageIds();

  Node<Void> source(int partitions) {
    return source(partitions, partition -> List.of());
  }

  Node<Void> source(int partitions, IntFunction<List<String>> hosts) {
    return new Source(ids, partitions, hosts);
  }

  /** Partition {@code i} reads partition {@code i} of each parent, wrapping around. */
  Node<Void> narrow(int partitions, List<Node<Void>> parents) {
    return new Derived(
        ids,
        partitions,
        parents.stream()
            .map(parent -> new Wrapping(parent, parent.partitionCount()))
            .toArray(Dependency[]::new));
  }

  Node<Void> shuffle(Node<Void> parent, int reducers, Script<Void> map) {
    int declared = map.is(Script.Trait.WIDE) ? 1 << 21 : reducers;
    Shuffle shuffle =
        new Shuffle(parent, declared, id -> new Script<>(map.millis(), map.traits(), id, reducers));
    return new Derived(ids, reducers, shuffle);
  }

  static Node<Void> persist(Node<Void> node, StorageLevel level) {
    node.storageLevel(level);
    return node;
  }

  private record Wrapping(Node<?> parent, int parentCount) implements Narrow {
    @Override
    public int[] parentPartitions(int partition) {
      return new int[] {partition % parentCount};
    }
  }

  private static final class Source extends SourceNode<Void> {
    private final int partitions;
    private final transient IntFunction<List<String>> hosts;

    Source(LineageIds ids, int partitions, IntFunction<List<String>> hosts) {
      super(ids, null);
      this.partitions = partitions;
      this.hosts = hosts;
    }

    @Override
    public List<?> describe(int partition) {
      return List.of(partition);
    }

    @Override
    public List<String> preferredHosts(int partition) {
      return hosts.apply(partition);
    }

    @Override
    protected int countPartitions() {
      return partitions;
    }

    @Override
    protected Iterator<Void> compute(int partition, TaskScope task) {
      throw new AssertionError("Simulated tasks compute no records.");
    }
  }

  private static final class Derived extends Node<Void> {
    private final int partitions;

    Derived(LineageIds ids, int partitions, Dependency... edges) {
      super(ids, null, edges);
      this.partitions = partitions;
    }

    @Override
    protected int countPartitions() {
      return partitions;
    }

    @Override
    protected Iterator<Void> compute(int partition, TaskScope task) {
      throw new AssertionError("Simulated tasks compute no records.");
    }
  }
}
