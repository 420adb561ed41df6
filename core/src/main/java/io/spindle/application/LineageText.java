package io.spindle.application;

import io.spindle.lineage.Dependency;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.spark.storage.StorageLevel;

/** Draws a node's lineage as a tree, a line for each node and an indent for each shuffle. */
public final class LineageText {
  /** Shared ancestors can double the lines at every level; past this they are drawn only once. */
  private static final int FULL_LINES = 10_000;

  private record Branch(Node<?> node, String prefix, boolean shuffled, boolean last) {}

  private final NodeCatalog catalog;

  public LineageText(NodeCatalog catalog) {
    this.catalog = catalog;
  }

  /**
   * Such as "ShuffledRDD[3] at reduceByKey at Job.java:12", after the node's name if it has one.
   */
  public String describe(Node<?> node) {
    String name = catalog.name(node);
    return (name == null ? "" : name + " ")
        + kindOf(node)
        + "["
        + node.id()
        + "] at "
        + node.callSite();
  }

  /** The name that Spark has for such an RDD. */
  private static String kindOf(Node<?> node) {
    List<Dependency> edges = node.dependencies();
    return switch (node.getClass().getSimpleName()) {
      case "CollectionNode" -> node.partitionCount() == 0 ? "EmptyRDD" : "ParallelCollectionRDD";
      case "HadoopNode", "Splits" -> "HadoopRDD";
      case "CheckpointNode" -> "ReliableCheckpointRDD";
      case "LocalCheckpointNode" -> "LocalCheckpointRDD";
      case "UnionNode" -> "UnionRDD";
      case "Aligned" -> "PartitionerAwareUnionRDD";
      case "CoalescedNode" -> "CoalescedRDD";
      case "CartesianNode" -> "CartesianRDD";
      case "ZippedNode" -> "ZippedPartitionsRDD2";
      case "SliceNode" -> "PartitionPruningRDD";
      default ->
          edges.size() > 1
              ? "CoGroupedRDD"
              : edges.stream().anyMatch(Shuffle.class::isInstance)
                  ? "ShuffledRDD"
                  : "MapPartitionsRDD";
    };
  }

  public String tree(Node<?> root) {
    StorageLevel level = root.storageLevel();
    String storage = " [" + (level == null ? "" : level.description()) + "]";
    List<String> lines = new ArrayList<>();
    Set<Node<?>> drawn = new HashSet<>();
    Deque<Branch> waiting = new ArrayDeque<>(List.of(new Branch(root, "", false, true)));
    while (!waiting.isEmpty()) {
      Branch branch = waiting.pop();
      String prefix = branch.prefix();
      String count = "(" + branch.node().partitionCount() + ")";
      int half = (count.length() - 1) / 2;
      String rail = " ".repeat(half) + "|" + " ".repeat(count.length() - half);
      String head = prefix;
      if (lines.isEmpty()) {
        head = count + " ";
        prefix = rail;
      } else if (branch.shuffled()) {
        String stem = prefix.substring(0, prefix.lastIndexOf('|'));
        head = stem + "+-" + count + " ";
        prefix = stem + (branch.last() ? "  " : "| ") + rail;
      }
      lines.add(head + describe(branch.node()) + storage);
      if (drawn.add(branch.node()) || lines.size() < FULL_LINES) {
        List<Dependency> edges = branch.node().dependencies();
        for (int i = edges.size() - 1; i >= 0; i--) {
          waiting.push(
              new Branch(
                  edges.get(i).parent(),
                  prefix,
                  edges.get(i) instanceof Shuffle,
                  i == edges.size() - 1));
        }
      }
    }
    return String.join("\n", lines);
  }
}
