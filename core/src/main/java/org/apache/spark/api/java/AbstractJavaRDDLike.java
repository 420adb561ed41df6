package org.apache.spark.api.java;

import io.spindle.application.Application;
import io.spindle.application.ScalaValues;
import io.spindle.closure.Closures;
import io.spindle.hadoop.input.HadoopNode;
import io.spindle.keyed.Keyed;
import io.spindle.lineage.Node;
import io.spindle.lineage.StepNode;
import io.spindle.operator.narrow.CoalescedNode;
import io.spindle.operator.narrow.ZippedNode;
import io.spindle.operator.sample.Samples;
import io.spindle.operator.wide.Pairs;
import io.spindle.pipeline.Step;
import java.util.Iterator;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import scala.reflect.ClassTag;

/** The superclass that compiled call sites may name. */
public abstract class AbstractJavaRDDLike<T, This extends JavaRDDLike<T, This>>
    implements JavaRDDLike<T, This> {
  @Override
  public ClassTag<T> classTag() {
    return ScalaValues.anyClassTag();
  }

  @Override
  public String toString() {
    return rdd().toString();
  }

  // Spark declares the operators below on each subclass, with that class as their result.

  final Node<T> node() {
    return rdd().node();
  }

  final <U> Node<U> nodeOf(JavaRDDLike<U, ?> other) {
    return other.rdd().nodeIn(context());
  }

  final Application application() {
    return context().application();
  }

  final This wrap(Node<T> node) {
    return wrapRDD(context().rddOf(node));
  }

  final This filtered(Function<T, Boolean> predicate) {
    return wrap(new StepNode<>(node(), Step.filter(Closures.checked(predicate))));
  }

  final This coalesced(int partitions, boolean shuffle) {
    if (partitions < 1) {
      throw new IllegalArgumentException(
          "The number of partitions must be positive, but is " + partitions + ".");
    }
    Node<T> parent = node();
    Application application = application();
    return wrap(
        shuffle
            ? Keyed.repartition(parent, partitions)
            : new CoalescedNode<>(
                parent, partitions, partition -> application.preferredHosts(parent, partition)));
  }

  final This intersected(This other) {
    return wrap(Pairs.intersection(node(), nodeOf(other), application().settings()));
  }

  final This subtracted(This other, Partitioner partitioner) {
    return wrap(Pairs.subtract(node(), nodeOf(other), partitioner));
  }

  final This sampled(boolean withReplacement, double fraction, long seed) {
    return wrap(Samples.sample(node(), withReplacement, fraction, seed));
  }

  /** For the RDDs that wrap a {@link HadoopNode}. */
  final <S, R> JavaRDD<R> mapWithSplit(Function2<S, Iterator<T>, Iterator<R>> f) {
    Function2<S, Iterator<T>, Iterator<R>> function = Closures.checked(f);
    Node<S> splits = ((HadoopNode<T>) node()).splits();
    return JavaRDD.of(
        context(),
        new ZippedNode<>(
            node(), splits, false, (records, split) -> function.call(split.next(), records)));
  }

  static long randomSeed() {
    return ThreadLocalRandom.current().nextLong();
  }
}
