package org.apache.spark.util;

import io.spindle.shared.Retractable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;

/** Gathers what tasks add into a list. */
public class CollectionAccumulator<T> extends AccumulatorV2<T, List<T>>
    implements Retractable<CollectionAccumulator<T>> {
  private final List<T> items = new ArrayList<>();

  @Override
  public synchronized boolean isZero() {
    return items.isEmpty();
  }

  @Override
  public CollectionAccumulator<T> copyAndReset() {
    return new CollectionAccumulator<>();
  }

  @Override
  public CollectionAccumulator<T> copy() {
    CollectionAccumulator<T> copy = new CollectionAccumulator<>();
    copy.merge(this);
    return copy;
  }

  @Override
  public synchronized void reset() {
    items.clear();
  }

  @Override
  public synchronized void add(T item) {
    items.add(item);
  }

  @Override
  public void merge(AccumulatorV2<T, List<T>> other) {
    List<T> more = other.value();
    synchronized (this) {
      items.addAll(more);
    }
  }

  @Override
  public synchronized List<T> value() {
    return Collections.unmodifiableList(new ArrayList<>(items));
  }

  /** Not Spark's. */
  @Override
  public final synchronized void retract(CollectionAccumulator<T> merged) {
    IdentityHashMap<T, Integer> left = new IdentityHashMap<>();
    merged.items.forEach(item -> left.merge(item, 1, Integer::sum));
    items.removeIf(item -> left.containsKey(item) && left.merge(item, -1, Integer::sum) >= 0);
  }
}
