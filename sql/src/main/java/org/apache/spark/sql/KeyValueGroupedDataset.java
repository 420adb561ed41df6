package org.apache.spark.sql;

import io.spindle.sql.encode.Codec;
import io.spindle.sql.encode.TupleCodec;
import io.spindle.sql.session.Groups;
import io.spindle.sql.support.Lists;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import org.apache.spark.api.java.function.CoGroupFunction;
import org.apache.spark.api.java.function.FlatMapGroupsFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapGroupsFunction;
import org.apache.spark.api.java.function.ReduceFunction;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.Tuple5;

/** The objects of a Dataset, grouped by a key that a function gives. */
public class KeyValueGroupedDataset<K, V> implements Serializable {
  private final transient SparkSession spark;
  private final transient Groups<K, V> groups;

  KeyValueGroupedDataset(SparkSession spark, Groups<K, V> groups) {
    this.spark = spark;
    this.groups = groups;
  }

  public Dataset<K> keys() {
    return new Dataset<>(spark, groups.distinctKeys(), groups.keys());
  }

  public <L> KeyValueGroupedDataset<L, V> keyAs(Encoder<L> encoder) {
    return new KeyValueGroupedDataset<>(spark, groups.keyAs(Codec.of(encoder)));
  }

  public <W> KeyValueGroupedDataset<K, W> mapValues(
      MapFunction<V, W> function, Encoder<W> encoder) {
    return new KeyValueGroupedDataset<>(spark, groups.mapValues(function, Codec.of(encoder)));
  }

  public <U> Dataset<U> mapGroups(MapGroupsFunction<K, V, U> function, Encoder<U> encoder) {
    return flatMapGroups(
        (key, values) -> Collections.singleton(function.call(key, values)).iterator(), encoder);
  }

  public <U> Dataset<U> flatMapGroups(FlatMapGroupsFunction<K, V, U> function, Encoder<U> encoder) {
    return flatMapSortedGroups(new Column[0], function, encoder);
  }

  public <U> Dataset<U> flatMapSortedGroups(
      Column[] order, FlatMapGroupsFunction<K, V, U> function, Encoder<U> encoder) {
    return new Dataset<>(
        spark,
        groups.flatMap(Columns.terms(order), function, Codec.of(encoder)),
        Codec.of(encoder));
  }

  public <U, R> Dataset<R> cogroup(
      KeyValueGroupedDataset<K, U> other,
      CoGroupFunction<K, V, U, R> function,
      Encoder<R> encoder) {
    return cogroupSorted(other, new Column[0], new Column[0], function, encoder);
  }

  public <U, R> Dataset<R> cogroupSorted(
      KeyValueGroupedDataset<K, U> other,
      Column[] order,
      Column[] otherOrder,
      CoGroupFunction<K, V, U, R> function,
      Encoder<R> encoder) {
    return new Dataset<>(
        spark,
        groups.cogroup(
            other.groups,
            Columns.terms(order),
            Columns.terms(otherOrder),
            function,
            Codec.of(encoder)),
        Codec.of(encoder));
  }

  public Dataset<Tuple2<K, V>> reduceGroups(ReduceFunction<V> function) {
    return new Dataset<>(
        spark, groups.reduce(function), TupleCodec.of(List.of(groups.keys(), groups.values())));
  }

  public Dataset<Tuple2<K, Object>> count() {
    return aggregate(functions.count("*"));
  }

  public <A> Dataset<Tuple2<K, A>> agg(TypedColumn<V, A> first) {
    return aggregate(first);
  }

  public <A, B> Dataset<Tuple3<K, A, B>> agg(TypedColumn<V, A> first, TypedColumn<V, B> second) {
    return aggregate(first, second);
  }

  public <A, B, C> Dataset<Tuple4<K, A, B, C>> agg(
      TypedColumn<V, A> first, TypedColumn<V, B> second, TypedColumn<V, C> third) {
    return aggregate(first, second, third);
  }

  public <A, B, C, D> Dataset<Tuple5<K, A, B, C, D>> agg(
      TypedColumn<V, A> first,
      TypedColumn<V, B> second,
      TypedColumn<V, C> third,
      TypedColumn<V, D> fourth) {
    return aggregate(first, second, third, fourth);
  }

  public <A, B, C, D, E> Dataset<scala.Tuple6<K, A, B, C, D, E>> agg(
      TypedColumn<V, A> a,
      TypedColumn<V, B> b,
      TypedColumn<V, C> c,
      TypedColumn<V, D> d,
      TypedColumn<V, E> e) {
    return aggregate(a, b, c, d, e);
  }

  public <A, B, C, D, E, F> Dataset<scala.Tuple7<K, A, B, C, D, E, F>> agg(
      TypedColumn<V, A> a,
      TypedColumn<V, B> b,
      TypedColumn<V, C> c,
      TypedColumn<V, D> d,
      TypedColumn<V, E> e,
      TypedColumn<V, F> f) {
    return aggregate(a, b, c, d, e, f);
  }

  public <A, B, C, D, E, F, G> Dataset<scala.Tuple8<K, A, B, C, D, E, F, G>> agg(
      TypedColumn<V, A> a,
      TypedColumn<V, B> b,
      TypedColumn<V, C> c,
      TypedColumn<V, D> d,
      TypedColumn<V, E> e,
      TypedColumn<V, F> f,
      TypedColumn<V, G> g) {
    return aggregate(a, b, c, d, e, f, g);
  }

  public <A, B, C, D, E, F, G, H> Dataset<scala.Tuple9<K, A, B, C, D, E, F, G, H>> agg(
      TypedColumn<V, A> a,
      TypedColumn<V, B> b,
      TypedColumn<V, C> c,
      TypedColumn<V, D> d,
      TypedColumn<V, E> e,
      TypedColumn<V, F> f,
      TypedColumn<V, G> g,
      TypedColumn<V, H> h) {
    return aggregate(a, b, c, d, e, f, g, h);
  }

  private <R> Dataset<R> aggregate(TypedColumn<?, ?>... columns) {
    return new Dataset<>(
        spark,
        groups.aggregate(Columns.terms(columns)),
        TupleCodec.of(
            Lists.<Encoder<?>>concat(
                List.of(groups.keys()), Lists.map(List.of(columns), TypedColumn::encoder))));
  }
}
