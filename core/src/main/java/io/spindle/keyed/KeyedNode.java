package io.spindle.keyed;

import io.spindle.codec.Frames;
import io.spindle.lineage.Dependency;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.task.ShuffleInput;
import io.spindle.task.TaskScope;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.jspecify.annotations.Nullable;

/** A node whose keys a partitioner has placed, by a shuffle or earlier. */
abstract class KeyedNode<T> extends Node<T> {
  private final int partitions;
  private final boolean placedByHash;
  private final @Nullable Partitioner programsOwn;

  KeyedNode(Partitioner partitioner, Dependency... inputs) {
    super(inputs[0].parent().ids(), partitioner, inputs);
    this.partitions = partitioner.numPartitions();
    this.placedByHash = partitioner.getClass() == HashPartitioner.class;
    this.programsOwn = PlacementCheck.appliesTo(partitioner) ? partitioner : null;
  }

  @Override
  protected final int countPartitions() {
    return partitions;
  }

  final boolean isShuffled(int input) {
    return dependencies().get(input) instanceof Shuffle;
  }

  final ShuffleInput readShuffle(int input, int partition, TaskScope task) {
    ShuffleInput pairs =
        task.services().readShuffle(((Shuffle) dependencies().get(input)).id(), partition);
    if (placedByHash) {
      KeyStability.verifySamples(pairs.samples(), task.codec());
    }
    return pairs;
  }

  /** What to read each of {@code inputs} through, for an operator whose equal keys must meet. */
  final UnaryOperator<Frames> placementCheck(
      Collection<ShuffleInput> inputs, int partition, TaskScope task) {
    return programsOwn != null && task.services().executor().settings().get(PlacementCheck.ENABLED)
        ? new PlacementCheck(
                inputs, partition, task.codec(), programsOwn, dependencies().size() > 1)
            ::checked
        : UnaryOperator.identity();
  }

  final Consumer<Object> keyCheck(int partition) {
    // A narrow parent may only claim to keep its partitioning, which Spark lets it do.
    boolean placedHere = IntStream.range(0, dependencies().size()).allMatch(this::isShuffled);
    return placedByHash && placedHere ? KeyStability.belongingTo(partition, partitions) : key -> {};
  }
}
