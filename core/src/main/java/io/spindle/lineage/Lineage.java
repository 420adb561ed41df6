package io.spindle.lineage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Walks over lineage that work at any depth. */
public final class Lineage {
  private Lineage() {}

  /** {@code start} and its ancestors along the edges that {@code follow} accepts, parents first. */
  public static List<Node<?>> parentsFirst(Node<?> start, Predicate<Dependency> follow) {
    record Visit(Node<?> node, Iterator<Dependency> edges) {}

    List<Node<?>> order = new ArrayList<>();
    Set<Node<?>> seen = new HashSet<>();
    Deque<Visit> path = new ArrayDeque<>();
    path.push(new Visit(start, start.dependencies().iterator()));
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.edges().hasNext()) {
        Dependency edge = visit.edges().next();
        if (follow.test(edge) && seen.add(edge.parent())) {
          path.push(new Visit(edge.parent(), edge.parent().dependencies().iterator()));
        }
      } else {
        order.add(path.pop().node());
      }
    }
    return order;
  }

  /** Visits, nearest first and once each, the partitions that one task may compute. */
  public static void visitPartitions(Node<?> start, int partition, PartitionVisitor visitor) {
    record Place(Node<?> node, int partition) {}

    Set<Long> seen = new HashSet<>();
    Deque<Place> waiting = new ArrayDeque<>();
    waiting.add(new Place(start, partition));
    while (!waiting.isEmpty()) {
      Place place = waiting.remove();
      if (!visitor.visit(place.node(), place.partition())) {
        continue;
      }
      for (Dependency edge : place.node().dependencies()) {
        if (edge instanceof Narrow narrow) {
          for (int parentPartition : narrow.parentPartitions(place.partition())) {
            if (seen.add((long) narrow.parent().id() * Integer.MAX_VALUE + parentPartition)) {
              waiting.add(new Place(narrow.parent(), parentPartition));
            }
          }
        }
      }
    }
  }

  /** Looks at one partition of a node. */
  @FunctionalInterface
  public interface PartitionVisitor {
    /** Returns whether to go on to the partitions that this one is computed from. */
    boolean visit(Node<?> node, int partition);
  }
}
