package io.spindle.operator.narrow;

import io.spindle.lineage.Narrow;
import io.spindle.lineage.Node;
import io.spindle.pipeline.Sink;
import io.spindle.pipeline.Step;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import scala.Tuple2;

/** Every pair of a left and a right record, in a partition for each pair of partitions. */
public final class CartesianNode<A, B> extends Node<Tuple2<A, B>> {
  public CartesianNode(Node<A> left, Node<B> right) {
    super(left.ids(), null, new Axis(left, right, true), new Axis(right, right, false));
  }

  @Override
  protected int countPartitions() {
    return Math.multiplyExact(parent(0).partitionCount(), parent(1).partitionCount());
  }

  private Step<A, Tuple2<A, B>> pairing(int partition, TaskScope task) {
    Node<B> right = parent(1);
    Replay<B> rights = new Replay<>(right, partition % right.partitionCount(), task);
    return Step.flatMap(left -> new Row<>(left, rights.open()));
  }

  @Override
  protected Iterator<Tuple2<A, B>> compute(int partition, TaskScope task) throws Exception {
    return pairing(partition, task)
        .over(this.<A>parent(0).iterator(partition / parent(1).partitionCount(), task), task);
  }

  @Override
  protected void computeInto(int partition, TaskScope task, Sink<? super Tuple2<A, B>> sink)
      throws Exception {
    this.<A>parent(0)
        .push(
            partition / parent(1).partitionCount(),
            task,
            pairing(partition, task).into(sink, task));
  }

  private record Row<A, B>(A left, Iterator<B> rights) implements Iterator<Tuple2<A, B>> {
    @Override
    public boolean hasNext() {
      return rights.hasNext();
    }

    @Override
    public Tuple2<A, B> next() {
      return new Tuple2<>(left, rights.next());
    }
  }

  private static final class Axis implements Narrow {
    private final Node<?> parent;
    private final Node<?> right;
    private final boolean isLeft;

    Axis(Node<?> parent, Node<?> right, boolean isLeft) {
      this.parent = parent;
      this.right = right;
      this.isLeft = isLeft;
    }

    @Override
    public Node<?> parent() {
      return parent;
    }

    @Override
    public int[] parentPartitions(int partition) {
      return new int[] {
        isLeft ? partition / right.partitionCount() : partition % right.partitionCount()
      };
    }
  }
}
