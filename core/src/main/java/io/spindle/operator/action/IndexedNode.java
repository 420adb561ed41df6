package io.spindle.operator.action;

import io.spindle.keyed.Keyed;
import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.lineage.PartitionAction;
import io.spindle.operator.narrow.PushingNode;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.pipeline.Step;
import io.spindle.task.ResultSettings;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.function.Function;
import scala.Tuple2;

/**
 * Numbers records across partitions. The sizes of the partitions come through a shuffle, not from
 * the driver, so they are counted again if the records change after a failure.
 */
final class IndexedNode<T> extends Node<Tuple2<T, Long>> {
  IndexedNode(Node<T> records, Node<Tuple2<Integer, long[]>> ranges) {
    super(records.ids(), null, new OneToOne(records), new OneToOne(ranges));
  }

  /** For each partition, one record: its first index, and the first that is not its own. */
  static <T> Node<Tuple2<Integer, long[]>> rangesOf(Node<T> records) {
    int count = records.partitionCount();
    Node<Tuple2<Integer, Long>> sizes = new PushingNode<>(records, new Size<>());
    Node<Tuple2<Integer, long[]>> ranges =
        new PushingNode<>(Keyed.partitionBy(sizes, new HashPartitioner(1)), new Ranges(count));
    return Keyed.partitionBy(ranges, new HashPartitioner(count));
  }

  @Override
  public boolean readsByPosition() {
    return true;
  }

  @Override
  protected int countPartitions() {
    return parent(0).partitionCount();
  }

  private Step<T, Tuple2<T, Long>> numbering(int partition, TaskScope task) throws Exception {
    long[] range = this.<Tuple2<Integer, long[]>>parent(1).iterator(partition, task).next()._2();
    boolean strict = task.services().executor().settings().get(ResultSettings.REQUIRE_SAME);
    return Step.map(new Numbering<>(range[0], strict ? range[1] : Long.MAX_VALUE));
  }

  @Override
  protected Iterator<Tuple2<T, Long>> compute(int partition, TaskScope task) throws Exception {
    return numbering(partition, task).over(this.<T>parent(0).iterator(partition, task), task);
  }

  @Override
  protected void computeInto(int partition, TaskScope task, Sink<? super Tuple2<T, Long>> sink)
      throws Exception {
    this.<T>parent(0).push(partition, task, numbering(partition, task).into(sink, task));
  }

  /** The last partition's size is of no use. */
  private static final class Size<T>
      implements PartitionAction<T, Tuple2<Integer, Long>>, Shareable {
    @Override
    public void run(
        Node<T> node, int partition, TaskScope task, Sink<Tuple2<Integer, Long>> results)
        throws Exception {
      if (partition < node.partitionCount() - 1) {
        new Tasks.Count<T>()
            .run(node, partition, task, size -> results.accept(new Tuple2<>(partition, size)));
      }
    }
  }

  /** The sizes come in the order of their map tasks. */
  private record Ranges(int count)
      implements PartitionAction<Tuple2<Integer, Long>, Tuple2<Integer, long[]>>, Shareable {
    @Override
    public void run(
        Node<Tuple2<Integer, Long>> node,
        int partition,
        TaskScope task,
        Sink<Tuple2<Integer, long[]>> results)
        throws Exception {
      Iterator<Tuple2<Integer, Long>> sizes = node.iterator(partition, task);
      long start = 0;
      for (int index = 0; index < count; index++) {
        long end = sizes.hasNext() ? start + sizes.next()._2() : Long.MAX_VALUE;
        results.accept(new Tuple2<>(index, new long[] {start, end}));
        start = end;
      }
    }
  }

  private static final class Numbering<T> implements Function<T, Tuple2<T, Long>> {
    private final long end;
    private long next;

    Numbering(long first, long end) {
      this.next = first;
      this.end = end;
    }

    @Override
    public Tuple2<T, Long> call(T record) throws SparkException {
      if (next == end) {
        throw new SparkException(
            "A partition has more records than when zipWithIndex counted it, so indexes would repeat. Persist the RDD before zipWithIndex, or set "
                + ResultSettings.REQUIRE_SAME.key()
                + "=false.");
      }
      return new Tuple2<>(record, next++);
    }
  }
}
