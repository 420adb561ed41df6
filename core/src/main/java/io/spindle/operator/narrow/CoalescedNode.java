package io.spindle.operator.narrow;

import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Fewer partitions than its parent, each a group of the parent's that lie near each other. */
public final class CoalescedNode<T> extends Node<T> {
  private final transient int limit;
  private transient IntFunction<List<String>> hostsOf;

  /**
   * @param hostsOf where each of the parent's partitions can best be read
   */
  public CoalescedNode(Node<T> parent, int limit, IntFunction<List<String>> hostsOf) {
    super(new Groups(parent), null);
    this.limit = limit;
    this.hostsOf = hostsOf;
  }

  private Groups groups() {
    return (Groups) dependencies().get(0);
  }

  @Override
  protected int countPartitions() {
    int available = parent(0).partitionCount();
    int count = Math.min(limit, available);
    int[] order =
        count == 1 || count == available
            ? IntStream.range(0, available).toArray()
            : byHost(available);
    int[][] members = new int[count][];
    for (int group = 0; group < count; group++) {
      members[group] =
          Arrays.copyOfRange(
              order,
              (int) ((long) group * available / count),
              (int) ((group + 1L) * available / count));
      Arrays.sort(members[group]);
    }
    groups().members = members;
    hostsOf = partition -> List.of(); // It holds the parent, which a checkpoint may cut off.
    return count;
  }

  /** The partitions, with those of one host together; in their own order if hosts do not differ. */
  private int[] byHost(int available) {
    List<List<String>> hosts = IntStream.range(0, available).mapToObj(hostsOf).toList();
    if (hosts.stream().map(Set::copyOf).distinct().count() == 1) {
      return IntStream.range(0, available).toArray();
    }
    Map<String, List<Integer>> assigned = new LinkedHashMap<>();
    for (int partition = 0; partition < available; partition++) {
      String leastLoaded =
          hosts.get(partition).stream()
              .min(Comparator.comparingInt(host -> assigned.getOrDefault(host, List.of()).size()))
              .orElse("");
      assigned.computeIfAbsent(leastLoaded, host -> new ArrayList<>()).add(partition);
    }
    return assigned.values().stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) {
    int[] members = groups().parentPartitions(partition);
    return new Concatenation<>(
        members.length, index -> this.<T>parent(0).iterator(members[index], task));
  }

  @Override
  protected void computeInto(int partition, TaskScope task, Sink<? super T> sink) throws Exception {
    for (int member : groups().parentPartitions(partition)) {
      this.<T>parent(0).push(member, task, sink);
    }
  }

  private static final class Groups implements Narrow {
    private final Node<?> parent;
    private int[][] members = {};

    Groups(Node<?> parent) {
      this.parent = parent;
    }

    @Override
    public Node<?> parent() {
      return parent;
    }

    @Override
    public int[] parentPartitions(int partition) {
      return members[partition];
    }
  }
}
