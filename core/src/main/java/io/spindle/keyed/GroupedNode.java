package io.spindle.keyed;

import io.spindle.codec.Frames;
import io.spindle.codec.Group;
import io.spindle.error.Unchecked;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.Node;
import io.spindle.table.Grouping;
import io.spindle.table.Groups;
import io.spindle.task.ShuffleInput;
import io.spindle.task.TaskScope;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.apache.spark.Partitioner;
import scala.Tuple2;

/** The values of each key in one or more parents, given out in one of several shapes. */
final class GroupedNode<T> extends KeyedNode<T> {
  /** What is made of each key's groups. */
  enum Shape {
    GROUP,
    COGROUP,
    INNER_JOIN,
    LEFT_JOIN,
    RIGHT_JOIN,
    FULL_JOIN,
    SUBTRACTION
  }

  private final Shape shape;

  GroupedNode(
      List<? extends Node<? extends Tuple2<?, ?>>> parents, Partitioner partitioner, Shape shape) {
    super(
        partitioner,
        parents.stream()
            .map(
                parent ->
                    PairWriter.placing(
                        Unchecked.<Node<Tuple2<Object, Object>>>cast(parent), partitioner, null))
            .toArray(Dependency[]::new));
    this.shape = shape;
  }

  @Override
  protected Iterator<T> compute(int partition, TaskScope task) throws Exception {
    Groups groups = group(partition, task);
    int sides = dependencies().size();
    return Unchecked.cast(
        switch (shape) {
          case GROUP -> new GroupIterator(groups, key -> key.values(0));
          case COGROUP -> new GroupIterator(groups, key -> allSides(key, sides));
          case INNER_JOIN -> new JoinIterator(groups, false, false);
          case LEFT_JOIN -> new JoinIterator(groups, true, false);
          case RIGHT_JOIN -> new JoinIterator(groups, false, true);
          case FULL_JOIN -> new JoinIterator(groups, true, true);
          case SUBTRACTION -> new UnmatchedIterator(groups);
        });
  }

  private static List<Object> allSides(Groups key, int sides) {
    Object[] groups = new Object[sides];
    for (int side = 0; side < sides; side++) {
      groups[side] = key.values(side);
    }
    return new Group<>(groups);
  }

  private Groups group(int partition, TaskScope task) throws Exception {
    int sides = dependencies().size();
    Map<Integer, ShuffleInput> shuffled = new HashMap<>();
    long bytes = 0;
    for (int side = 0; side < sides; side++) {
      if (isShuffled(side)) {
        ShuffleInput input = readShuffle(side, partition, task);
        shuffled.put(side, input);
        bytes += input.expectedBytes(partitionCount());
      }
    }
    OptionalLong expected =
        shuffled.size() == sides ? OptionalLong.of(bytes) : OptionalLong.empty();
    UnaryOperator<Frames> check = placementCheck(shuffled.values(), partition, task);
    Grouping grouping = new Grouping(task, sides, expected, keyCheck(partition));
    for (int side = 0; side < sides; side++) {
      ShuffleInput input = shuffled.get(side);
      if (input != null) {
        grouping.addAll(side, check.apply(input));
      } else {
        this.<Tuple2<?, ?>>parent(side).push(partition, task, grouping.sink(side));
      }
    }
    return grouping;
  }
}
