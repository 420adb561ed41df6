package io.spindle.keyed;

import io.spindle.lineage.Dependency;
import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.Shuffle;
import io.spindle.pipeline.Pipelines;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.table.CombineTable;
import io.spindle.table.Combining;
import io.spindle.task.ShuffleWriter;
import io.spindle.task.TaskScope;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A map task of a keyed shuffle. With a combiner it first combines as much as fits in memory. */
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
    // Readers combine anyway, so a full table is simply written out; nothing needs merging here.
    CombineTable.Overflow<K, C> writeOut =
        full -> {
          full.copyTo(router);
          return true;
        };
    Function<V, C> create = combiner.create(task);
    CombineTable<K, V, C> table = Combining.newPartialTable(task, create, combiner.merge, writeOut);
    Sink<Tuple2<K, V>> sink =
        Pipelines.specialize(task, CombineIfUseful.class, table, create, router);
    node.push(partition, task, sink);
    table.finish();
    table.copyTo(router);
    table.clear();
    router.commit();
  }

  private <T> Router<K, T> newRouter(TaskScope task) {
    ShuffleWriter writer = task.services().writeShuffle(shuffleId, partitioner.numPartitions());
    return Pipelines.specialize(task, PartitionRouter.class, partitioner, writer, task.codec());
  }
}
