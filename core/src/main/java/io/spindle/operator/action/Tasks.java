package io.spindle.operator.action;

import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.SideEffects;
import io.spindle.pipeline.Pipelines;
import io.spindle.pipeline.Shareable;
import io.spindle.pipeline.Sink;
import io.spindle.task.TaskScope;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.api.java.function.VoidFunction;

/** What the tasks of each action do. Classes rather than lambdas, which deserialize slowly. */
final class Tasks {
  private Tasks() {}

  static final class Collect<T> implements PartitionAction<T, T>, Shareable {
    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<T> results) throws Exception {
      node.push(partition, task, results);
    }
  }

  static final class Take<T> implements PartitionAction<T, T>, Shareable {
    private final int limit;

    Take(int limit) {
      this.limit = limit;
    }

    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<T> results) throws Exception {
      Iterator<T> records = node.iterator(partition, task);
      for (int taken = 0; taken < limit && records.hasNext(); taken++) {
        results.accept(records.next());
      }
    }
  }

  static final class Count<T> implements PartitionAction<T, Long>, Shareable {
    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<Long> results)
        throws Exception {
      Counter<T> counter = new Counter<>();
      node.push(partition, task, counter);
      results.accept(counter.count);
    }
  }

  private static final class Counter<T> implements Sink<T> {
    private long count;

    @Override
    public void accept(T record) {
      count++;
    }
  }

  /** Sends back what a {@link Tallies.Tally} makes of the partition. */
  private abstract static class Tallying<T, R> implements PartitionAction<T, R>, Shareable {
    abstract Tallies.Tally<T, R> newTally(TaskScope task);

    @Override
    public final void run(Node<T> node, int partition, TaskScope task, Sink<R> results)
        throws Exception {
      Tallies.Tally<T, R> tally = newTally(task);
      node.push(partition, task, tally);
      tally.report(results);
    }
  }

  static final class Reduce<T> extends Tallying<T, T> {
    private final Function2<T, T, T> reduce;

    Reduce(Function2<T, T, T> reduce) {
      this.reduce = reduce;
    }

    @Override
    Tallies.Tally<T, T> newTally(TaskScope task) {
      return Pipelines.specialize(task, Tallies.Reducing.class, reduce);
    }
  }

  /** A mutable zero makes the stage unshareable, so every task gets a copy of its own. */
  static final class Fold<T, U> extends Tallying<T, U> {
    private final U zero;
    private final Function2<U, T, U> add;

    Fold(U zero, Function2<U, T, U> add) {
      this.zero = zero;
      this.add = add;
    }

    @Override
    Tallies.Tally<T, U> newTally(TaskScope task) {
      return Pipelines.specialize(
          task, Tallies.Folding.class, add, Collections.singletonList(zero));
    }
  }

  static final class Least<T> extends Tallying<T, T> {
    private final Comparator<T> order;
    private final int limit;

    Least(Comparator<T> order, int limit) {
      this.order = order;
      this.limit = limit;
    }

    @Override
    Tallies.Tally<T, T> newTally(TaskScope task) {
      return Pipelines.specialize(task, Tallies.Least.class, order, limit);
    }
  }

  static final class ForEach<T> implements SideEffects<T>, Shareable {
    private final VoidFunction<T> function;

    ForEach(VoidFunction<T> function) {
      this.function = function;
    }

    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<Void> results)
        throws Exception {
      node.push(partition, task, Pipelines.specialize(task, Tallies.Calling.class, function));
    }
  }

  static final class ForEachPartition<T> implements SideEffects<T>, Shareable {
    private final VoidFunction<Iterator<T>> function;

    ForEachPartition(VoidFunction<Iterator<T>> function) {
      this.function = function;
    }

    @Override
    public void run(Node<T> node, int partition, TaskScope task, Sink<Void> results)
        throws Exception {
      function.call(node.iterator(partition, task));
    }
  }
}
