package io.spindle.operator.narrow;

import io.spindle.lineage.Node;
import io.spindle.pipeline.Step;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.DoubleFlatMapFunction;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import scala.Tuple2;

/** Operators that see a record's partition or its position there. */
public final class Partitions {
  private Partitions() {}

  public static <T, R> Node<R> map(
      Node<T> node, FlatMapFunction<Iterator<T>, R> function, boolean keepsKeys) {
    return new PartitionsNode<>(
        node, keepsKeys, (partition, records, task) -> function.call(records));
  }

  public static <T, K, V> Node<Tuple2<K, V>> mapToPairs(
      Node<T> node, PairFlatMapFunction<Iterator<T>, K, V> function, boolean keepsKeys) {
    return new PartitionsNode<>(
        node, keepsKeys, (partition, records, task) -> function.call(records));
  }

  public static <T> Node<Double> mapToDoubles(
      Node<T> node, DoubleFlatMapFunction<Iterator<T>> function, boolean keepsKeys) {
    return new PartitionsNode<>(
        node, keepsKeys, (partition, records, task) -> function.call(records));
  }

  public static <T, R> Node<R> mapWithIndex(
      Node<T> node, Function2<Integer, Iterator<T>, Iterator<R>> function, boolean keepsKeys) {
    return new PartitionsNode<>(
        node, keepsKeys, (partition, records, task) -> function.call(partition, records));
  }

  /** One record for each partition: the list of its records. */
  public static <T> Node<List<T>> glom(Node<T> node) {
    return new PushingNode<>(
        node,
        (parent, partition, task, results) -> {
          List<T> records = new ArrayList<>();
          parent.push(partition, task, records::add);
          results.accept(records);
        });
  }

  /** Numbers partition p of n with p, p + n, p + 2n and so on, which needs no job. */
  public static <T> Node<Tuple2<T, Long>> zipWithUniqueId(Node<T> node) {
    return StatefulNode.byPosition(
        node, false, (partition, count) -> Step.map(new Numbering<>(partition, count)));
  }

  private static final class Numbering<T> implements Function<T, Tuple2<T, Long>> {
    private final int stride;
    private long next;

    Numbering(long first, int stride) {
      this.next = first;
      this.stride = stride;
    }

    @Override
    public Tuple2<T, Long> call(T record) {
      long number = next;
      next += stride;
      return new Tuple2<>(record, number);
    }
  }
}
