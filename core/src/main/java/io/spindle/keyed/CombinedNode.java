package io.spindle.keyed;

import io.spindle.codec.Frames;
import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.table.Combining;
import io.spindle.task.ShuffleInput;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function2;
import scala.Tuple2;

/** One combined value for each key. */
final class CombinedNode<K, V, C> extends KeyedNode<Tuple2<K, C>> {
  private final Combiner<V, C> combiner;
  private final boolean mapSide;

  /** Whether it sums up another aggregation, whose keys may have been salted at random. */
  private final boolean secondPhase;

  CombinedNode(
      Node<Tuple2<K, V>> parent,
      Partitioner partitioner,
      Combiner<V, C> combiner,
      boolean mapSide) {
    super(partitioner, PairWriter.placing(parent, partitioner, mapSide ? combiner : null));
    this.combiner = combiner;
    this.mapSide = mapSide;
    Node<?> source = parent;
    while (!(source instanceof KeyedNode)
        && source.dependencies().size() == 1
        && source.dependencies().get(0) instanceof Narrow edge) {
      source = edge.parent();
    }
    this.secondPhase = source instanceof KeyedNode && source.dependencies().size() == 1;
  }

  @Override
  protected Iterator<Tuple2<K, C>> compute(int partition, TaskScope task) throws Exception {
    Iterator<Tuple2<K, C>> totals = combine(partition, task);
    return secondPhase && dependencies().get(0) instanceof Shuffle shuffle
        ? task.services().digested(shuffle.id(), partition, totals)
        : totals;
  }

  private Iterator<Tuple2<K, C>> combine(int partition, TaskScope task) throws Exception {
    Function2<C, C, C> mergeCombined = combiner.mergeCombined;
    if (isShuffled(0) && mapSide) {
      Combining<K, C, C> combining =
          new Combining<>(
              task, Combining.unchanged(), mergeCombined, mergeCombined, keyCheck(partition));
      combining.addAll(readChecked(partition, task));
      return combining.results();
    }
    Combining<K, V, C> combining =
        new Combining<>(
            task, combiner.create(task), combiner.merge, mergeCombined, keyCheck(partition));
    if (isShuffled(0)) {
      combining.addAll(readChecked(partition, task));
    } else {
      this.<Tuple2<K, V>>parent(0).push(partition, task, combining.sink());
    }
    return combining.results();
  }

  private Frames readChecked(int partition, TaskScope task) {
    ShuffleInput input = readShuffle(0, partition, task);
    return placementCheck(List.of(input), partition, task).apply(input);
  }
}
