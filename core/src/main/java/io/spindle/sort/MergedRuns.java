package io.spindle.sort;

import io.spindle.codec.Frames;
import io.spindle.codec.PairIterator;
import io.spindle.codec.RecordCodec;
import io.spindle.error.Unchecked;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import scala.Tuple2;

/** Merges sorted runs. Of equal keys, the one from the earlier run comes first. */
final class MergedRuns<K, V> implements Iterator<Tuple2<K, V>> {
  private final KeyOrder<K> order;

  /** A binary heap of the runs that have a pair left. */
  private final Run<K, V>[] heap;

  private int size;

  private static final class Run<K, V> {
    final int number;
    final Iterator<Tuple2<K, V>> rest;
    K key;
    V value;

    Run(int number, Iterator<Tuple2<K, V>> pairs) {
      Tuple2<K, V> first = pairs.next();
      this.number = number;
      this.rest = pairs;
      this.key = first._1();
      this.value = first._2();
    }
  }

  /**
   * @param runs none of them empty
   */
  MergedRuns(List<Frames> runs, KeyOrder<K> order, RecordCodec codec) {
    this.order = order;
    this.size = runs.size();
    this.heap = Unchecked.cast(new Run<?, ?>[size]);
    Arrays.setAll(heap, i -> new Run<>(i, new PairIterator<K, V>(runs.get(i), codec)));
    for (int i = size / 2 - 1; i >= 0; i--) {
      siftDown(i);
    }
  }

  @Override
  public boolean hasNext() {
    return size > 0;
  }

  @Override
  public Tuple2<K, V> next() {
    if (size == 0) {
      throw new NoSuchElementException();
    }
    Run<K, V> first = heap[0];
    Tuple2<K, V> smallest = new Tuple2<>(first.key, first.value);
    if (first.rest.hasNext()) {
      Tuple2<K, V> next = first.rest.next();
      first.key = next._1();
      first.value = next._2();
    } else {
      heap[0] = heap[--size];
    }
    siftDown(0);
    return smallest;
  }

  private void siftDown(int start) {
    Run<K, V> sinking = heap[start];
    int at = start;
    for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && precedes(heap[child + 1], heap[child])) {
        child++;
      }
      if (!precedes(heap[child], sinking)) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = sinking;
  }

  private boolean precedes(Run<K, V> first, Run<K, V> second) {
    int comparison = order.compare(first.key, second.key);
    return comparison < 0 || (comparison == 0 && first.number < second.number);
  }
}
