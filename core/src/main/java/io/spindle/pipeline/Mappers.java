package io.spindle.pipeline;

import java.util.Iterator;
import org.apache.spark.api.java.function.DoubleFlatMapFunction;
import org.apache.spark.api.java.function.DoubleFunction;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import org.apache.spark.api.java.function.PairFunction;
import scala.Tuple2;

/** {@link Specializer} templates that call a user's function. */
final class Mappers {
  private Mappers() {}

  record Plain<T, R>(Function<T, R> function) implements Mapper<T, R> {
    @Override
    public R apply(T record) throws Exception {
      return function.call(record);
    }
  }

  record ToPair<T, K, V>(PairFunction<T, K, V> function) implements Mapper<T, Tuple2<K, V>> {
    @Override
    public Tuple2<K, V> apply(T record) throws Exception {
      return function.call(record);
    }
  }

  record ToDouble<T>(DoubleFunction<T> function) implements Mapper<T, Double> {
    @Override
    public Double apply(T record) throws Exception {
      return function.call(record);
    }
  }

  record OfValue<K, V, R>(Function<V, R> function) implements Mapper<Tuple2<K, V>, Tuple2<K, R>> {
    @Override
    public Tuple2<K, R> apply(Tuple2<K, V> pair) throws Exception {
      return new Tuple2<>(pair._1(), function.call(pair._2()));
    }
  }

  record ToKey<T, K>(Function<T, K> function) implements Mapper<T, Tuple2<K, T>> {
    @Override
    public Tuple2<K, T> apply(T record) throws Exception {
      return new Tuple2<>(function.call(record), record);
    }
  }

  record ToMany<T, R>(FlatMapFunction<T, R> function) implements Mapper<T, Iterator<R>> {
    @Override
    public Iterator<R> apply(T record) throws Exception {
      return function.call(record);
    }
  }

  record ToManyPairs<T, K, V>(PairFlatMapFunction<T, K, V> function)
      implements Mapper<T, Iterator<Tuple2<K, V>>> {
    @Override
    public Iterator<Tuple2<K, V>> apply(T record) throws Exception {
      return function.call(record);
    }
  }

  record ToManyDoubles<T>(DoubleFlatMapFunction<T> function)
      implements Mapper<T, Iterator<Double>> {
    @Override
    public Iterator<Double> apply(T record) throws Exception {
      return function.call(record);
    }
  }

  record ToManyValues<K, V, R>(FlatMapFunction<V, R> function)
      implements Mapper<Tuple2<K, V>, Iterator<Tuple2<K, R>>> {
    @Override
    public Iterator<Tuple2<K, R>> apply(Tuple2<K, V> pair) throws Exception {
      return new WithKey<>(pair._1(), function.call(pair._2()));
    }
  }

  record WithKey<K, V>(K key, Iterator<V> values) implements Iterator<Tuple2<K, V>> {
    @Override
    public boolean hasNext() {
      return values.hasNext();
    }

    @Override
    public Tuple2<K, V> next() {
      return new Tuple2<>(key, values.next());
    }
  }
}
