package io.spindle.operator.action;

import io.spindle.error.Unchecked;
import io.spindle.pipeline.Sink;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.api.java.function.VoidFunction;
import org.jspecify.annotations.Nullable;

/** {@link Specializer} templates: sinks that call a user's function for every record. */
final class Tallies {
  private Tallies() {}

  /** A sink that boils its records down to a few. */
  interface Tally<T, R> extends Sink<T> {
    void report(Sink<R> results) throws Exception;
  }

  static final class Reducing<T> implements Tally<T, T> {
    private final Function2<T, T, T> reduce;
    private @Nullable T value;
    private boolean started;

    Reducing(Function2<T, T, T> reduce) {
      this.reduce = reduce;
    }

    @Override
    public void accept(T record) throws Exception {
      if (started) {
        value = reduce.call(Unchecked.cast(value), record);
      } else {
        value = record;
        started = true;
      }
    }

    @Override
    public void report(Sink<T> results) throws Exception {
      if (started) {
        results.accept(Unchecked.cast(value));
      }
    }
  }

  static final class Folding<T, U> implements Tally<T, U> {
    private final Function2<U, T, U> add;
    private U value;

    /** The zero comes in a list because it may be null. */
    Folding(Function2<U, T, U> add, List<U> zero) {
      this.add = add;
      this.value = zero.get(0);
    }

    @Override
    public void accept(T record) throws Exception {
      value = add.call(value, record);
    }

    @Override
    public void report(Sink<U> results) throws Exception {
      results.accept(value);
    }
  }

  /** Keeps the least records in a heap with the greatest of them on top. */
  static final class Least<T> implements Tally<T, T> {
    private final Comparator<T> order;
    private final int limit;
    private final PriorityQueue<T> kept;

    Least(Comparator<T> order, Integer limit) {
      this.order = order;
      this.limit = limit;
      this.kept = new PriorityQueue<>(Collections.reverseOrder(order));
    }

    @Override
    public void accept(T record) {
      if (kept.size() < limit) {
        kept.add(record);
      } else if (order.compare(record, kept.element()) < 0) {
        kept.remove();
        kept.add(record);
      }
    }

    @Override
    public void report(Sink<T> results) throws Exception {
      for (T record : kept) {
        results.accept(record);
      }
    }
  }

  record Calling<T>(VoidFunction<T> function) implements Sink<T> {
    @Override
    public void accept(T record) throws Exception {
      function.call(record);
    }
  }
}
