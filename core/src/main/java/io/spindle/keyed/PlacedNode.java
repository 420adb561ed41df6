package io.spindle.keyed;

import io.spindle.codec.Frames;
import io.spindle.codec.PairIterator;
import io.spindle.lineage.Node;
import io.spindle.sort.KeyOrder;
import io.spindle.sort.PairSorter;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import org.apache.spark.Partitioner;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Pairs moved to their partitions and, given an order, sorted there. */
final class PlacedNode<K, V> extends KeyedNode<Tuple2<K, V>> {
  private final @Nullable KeyOrder<K> order;

  PlacedNode(Node<Tuple2<K, V>> parent, Partitioner partitioner, @Nullable KeyOrder<K> order) {
    super(partitioner, PairWriter.shuffle(parent, partitioner, null));
    this.order = order;
  }

  @Override
  public boolean onlyMovesRecords() {
    return true;
  }

  @Override
  protected Iterator<Tuple2<K, V>> compute(int partition, TaskScope task) {
    Frames pairs = readShuffle(0, partition, task);
    return order == null
        ? new PairIterator<>(pairs, task.codec())
        : PairSorter.sort(pairs, order, task);
  }
}
