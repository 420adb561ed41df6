package io.spindle.pipeline;

import static java.util.Objects.requireNonNull;

import io.spindle.task.TaskScope;
import java.io.Serializable;
import java.util.Iterator;
import org.apache.spark.api.java.function.DoubleFlatMapFunction;
import org.apache.spark.api.java.function.DoubleFunction;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import org.apache.spark.api.java.function.PairFunction;
import scala.Tuple2;

/** A user's function applied to one record at a time, from records of T to records of R. */
public final class Step<T, R> implements Shareable {
  private enum Kind {
    MAP,
    FILTER,
    EXPAND
  }

  private final Kind kind;
  private final Class<?> mapper;
  private final Serializable function;
  private final boolean keepsKeys;

  private Step(Kind kind, Class<?> mapper, Serializable function, boolean keepsKeys) {
    this.kind = kind;
    this.mapper = mapper;
    this.function = requireNonNull(function, "function");
    this.keepsKeys = keepsKeys;
  }

  public static <T, R> Step<T, R> map(Function<T, R> function) {
    return new Step<>(Kind.MAP, Mappers.Plain.class, function, false);
  }

  public static <T, K, V> Step<T, Tuple2<K, V>> mapToPair(PairFunction<T, K, V> function) {
    return new Step<>(Kind.MAP, Mappers.ToPair.class, function, false);
  }

  public static <T> Step<T, Double> mapToDouble(DoubleFunction<T> function) {
    return new Step<>(Kind.MAP, Mappers.ToDouble.class, function, false);
  }

  public static <K, V, R> Step<Tuple2<K, V>, Tuple2<K, R>> mapValues(Function<V, R> function) {
    return new Step<>(Kind.MAP, Mappers.OfValue.class, function, true);
  }

  public static <T, K> Step<T, Tuple2<K, T>> keyBy(Function<T, K> function) {
    return new Step<>(Kind.MAP, Mappers.ToKey.class, function, false);
  }

  public static <T> Step<T, T> filter(Function<T, Boolean> predicate) {
    return new Step<>(Kind.FILTER, Mappers.Plain.class, predicate, true);
  }

  public static <T, R> Step<T, R> flatMap(FlatMapFunction<T, R> function) {
    return new Step<>(Kind.EXPAND, Mappers.ToMany.class, function, false);
  }

  public static <T, K, V> Step<T, Tuple2<K, V>> flatMapToPair(
      PairFlatMapFunction<T, K, V> function) {
    return new Step<>(Kind.EXPAND, Mappers.ToManyPairs.class, function, false);
  }

  public static <T> Step<T, Double> flatMapToDouble(DoubleFlatMapFunction<T> function) {
    return new Step<>(Kind.EXPAND, Mappers.ToManyDoubles.class, function, false);
  }

  public static <K, V, R> Step<Tuple2<K, V>, Tuple2<K, R>> flatMapValues(
      FlatMapFunction<V, R> function) {
    return new Step<>(Kind.EXPAND, Mappers.ToManyValues.class, function, true);
  }

  /** Whether records keep their keys, and so stay where a partitioner put them. */
  public boolean keepsKeys() {
    return keepsKeys;
  }

  /** Whether this is a map of whole records, which gives exactly one for each. */
  public boolean isMap() {
    return kind == Kind.MAP && !keepsKeys;
  }

  /** A sink that applies this step and passes the results on to {@code next}. */
  public Sink<T> into(Sink<? super R> next, TaskScope task) {
    Mapper<T, ?> call = Pipelines.specialize(task, mapper, function);
    return switch (kind) {
      case MAP -> Pipelines.specialize(task, Sinks.Mapping.class, call, next);
      case FILTER -> Pipelines.specialize(task, Sinks.Filtering.class, call, next);
      case EXPAND -> Pipelines.specialize(task, Sinks.Expanding.class, call, next, task);
    };
  }

  /** The results of this step over {@code source}, computed as they are asked for. */
  public Iterator<R> over(Iterator<T> source, TaskScope task) {
    Mapper<T, ?> call = Pipelines.specialize(task, mapper, function);
    return switch (kind) {
      case MAP -> Pipelines.specialize(task, Pulls.Mapping.class, call, source);
      case FILTER -> Pipelines.specialize(task, Pulls.Filtering.class, call, source);
      case EXPAND -> Pipelines.specialize(task, Pulls.Expanding.class, call, source);
    };
  }
}
