package io.spindle.operator.narrow;

import io.spindle.error.Unchecked;
import io.spindle.lineage.Node;
import io.spindle.lineage.OneToOne;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.function.FlatMapFunction2;
import scala.Tuple2;

/** Applies a function to the partitions of two parents that have the same number. */
public final class ZippedNode<A, B, R> extends Node<R> {
  private final FlatMapFunction2<Iterator<A>, Iterator<B>, R> function;

  /**
   * @param keepsKeys whether the result is placed as {@code left} is
   */
  public ZippedNode(
      Node<A> left,
      Node<B> right,
      boolean keepsKeys,
      FlatMapFunction2<Iterator<A>, Iterator<B>, R> function) {
    super(
        left.ids(), keepsKeys ? left.partitioner() : null, new OneToOne(left), new OneToOne(right));
    this.function = function;
  }

  /** Pairs the records that have the same position. */
  public static <A, B> Node<Tuple2<A, B>> pairing(Node<A> left, Node<B> right) {
    return new ZippedNode<>(left, right, false, Pairing::new);
  }

  @Override
  public boolean readsByPosition() {
    return true; // What a program's own function does with two iterators is not known.
  }

  @Override
  protected int countPartitions() {
    int left = parent(0).partitionCount();
    int right = parent(1).partitionCount();
    if (left != right) {
      throw new IllegalArgumentException(
          "Cannot zip RDDs with unequal numbers of partitions: " + left + " and " + right + ".");
    }
    return left;
  }

  @Override
  protected Iterator<R> compute(int partition, TaskScope task) throws Exception {
    return function.call(
        this.<A>parent(0).iterator(partition, task), this.<B>parent(1).iterator(partition, task));
  }

  private record Pairing<A, B>(Iterator<A> left, Iterator<B> right)
      implements Iterator<Tuple2<A, B>> {
    @Override
    public boolean hasNext() {
      boolean more = left.hasNext();
      if (more != right.hasNext()) {
        throw Unchecked.rethrow(
            new SparkException(
                "zip needs the same number of elements in each partition of both RDDs. Join them by zipWithIndex instead."));
      }
      return more;
    }

    @Override
    public Tuple2<A, B> next() {
      return new Tuple2<>(left.next(), right.next());
    }
  }
}
