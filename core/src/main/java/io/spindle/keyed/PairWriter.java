package io.spindle.keyed;

import io.spindle.lineage.Dependency;
import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.Shuffle;
import io.spindle.pipeline.Pipelines;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.table.Combining;
import io.spindle.task.ShuffleWriter;
import io.spindle.task.TaskScope;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A map task of a keyed shuffle. With a combiner it first combines the values of each key. */
final class PairWriter<K, V, C> implements PartitionAction<Tuple2<K, V>, Void>, Shareable {
  private final int shuffleId;
  private final Partitioner partitioner;
  private final @Nullable Combiner<V, C> combiner;

  private PairWriter(int shuffleId, Partitioner partitioner, @Nullable Combiner<V, C> combiner) {
    this.shuffleId = shuffleId;
    this.partitioner = partitioner;
    this.combiner = combiner;
  }

  static <K, V, C> Shuffle shuffle(
      Node<Tuple2<K, V>> parent, Partitioner partitioner, @Nullable Combiner<V, C> combiner) {
    return new Shuffle(
        parent, partitioner.numPartitions(), id -> new PairWriter<>(id, partitioner, combiner));
  }

  /** A shuffle, unless the parent's keys are already where {@code partitioner} puts them. */
  static <K, V, C> Dependency placing(
      Node<Tuple2<K, V>> parent, Partitioner partitioner, @Nullable Combiner<V, C> combiner) {
    return partitioner.equals(parent.partitioner())
        ? new OneToOne(parent)
        : shuffle(parent, partitioner, combiner);
  }

  @Override
  public void run(Node<Tuple2<K, V>> node, int partition, TaskScope task, Sink<Void> results)
      throws Exception {
    if (combiner == null) {
      Router<K, V> router = newRouter(task);
      node.push(partition, task, router);
      router.commit();
      return;
    }
    Router<K, C> router = newRouter(task);
    Function<V, C> create = combiner.create(task);
    Combining<K, V, C> combining =
        Combining.partial(task, create, combiner.merge, combiner.mergeCombined);
    Sink<Tuple2<K, V>> sink =
        Pipelines.specialize(
            task, CombineIfUseful.class, combining.sink(), combining, create, router);
    node.push(partition, task, sink);
    combining.drainTo(router);
    router.commit();
  }

  private <T> Router<K, T> newRouter(TaskScope task) {
    ShuffleWriter writer = task.services().writeShuffle(shuffleId, partitioner.numPartitions());
    return Pipelines.specialize(task, PartitionRouter.class, partitioner, writer, task.codec());
  }
}
