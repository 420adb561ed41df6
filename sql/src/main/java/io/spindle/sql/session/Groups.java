package io.spindle.sql.session;

import static java.util.Objects.requireNonNull;

import io.spindle.closure.Closures;
import io.spindle.error.Unchecked;
import io.spindle.sql.analyze.Conforming;
import io.spindle.sql.analyze.Steps;
import io.spindle.sql.encode.Codec;
import io.spindle.sql.encode.RowCodec;
import io.spindle.sql.encode.ScalarCodec;
import io.spindle.sql.encode.TupleCodec;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.scope.ColumnOf;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Arrangement;
import io.spindle.sql.syntax.GroupBy;
import io.spindle.sql.syntax.Query;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.udf.GroupFunction;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.api.java.function.CoGroupFunction;
import org.apache.spark.api.java.function.FlatMapGroupsFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.ReduceFunction;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Objects grouped by a key.
 *
 * @param key a column of the relation
 * @param value an object of the relation, as one value
 */
public record Groups<K, V>(
    Session session, Relation relation, Term key, Codec<K> keys, Term value, Codec<V> values) {
  public static <K, V> Groups<K, V> of(Typed<V> objects, MapFunction<V, K> keyOf, Codec<K> keys) {
    Relation keyed =
        objects
            .session()
            .steps()
            .append(
                objects.relation(),
                Typed.call("key", keyOf, objects.value(), objects.encoder(), keys));
    Term key = keyed.terms().get(objects.relation().columns().size());
    return new Groups<>(objects.session(), keyed, key, keys, objects.value(), objects.encoder());
  }

  /** Objects grouped by columns, from which the key is read. */
  public static <K, V> Groups<K, V> of(Typed<V> objects, List<Term> columns, Codec<K> keys) {
    Relation keyed =
        objects.session().steps().append(objects.relation(), Term.Apply.of("struct", columns));
    Slot fields = keyed.columns().get(objects.relation().columns().size());
    return new Groups<>(
            objects.session(),
            keyed,
            new ColumnOf(keyed, fields),
            new RowCodec((StructType) fields.type()),
            objects.value(),
            objects.encoder())
        .keyAs(keys);
  }

  public <L> Groups<L, V> keyAs(Codec<L> to) {
    Steps steps = session.steps();
    StructType fields = steps.select(relation, spread(key, keys)).schema();
    List<Term> converted = Conforming.forObjects(steps, fields, spread(key, keys), to.type());
    Relation keyed =
        steps.append(
            relation, to.isOneColumn() ? converted.get(0) : Term.Apply.of("struct", converted));
    return new Groups<>(
        session, keyed, keyed.terms().get(relation.columns().size()), to, value, values);
  }

  public <W> Groups<K, W> mapValues(MapFunction<V, W> function, Codec<W> to) {
    Relation mapped =
        session.steps().append(relation, Typed.call("mapValues", function, value, values, to));
    return new Groups<>(
        session, mapped, key, keys, mapped.terms().get(relation.columns().size()), to);
  }

  private static List<Term> spread(Term object, Codec<?> codec) {
    return codec.isOneColumn()
        ? List.of(Term.Alias.of(object, "value"))
        : Lists.map(
            List.of(codec.schema().fieldNames()),
            name -> Term.Alias.of(new Term.Extract(object, Term.Constant.of(name)), name));
  }

  public Relation distinctKeys() {
    return session.steps().distinct(session.steps().select(relation, spread(key, keys)));
  }

  /** The key, and a column for each aggregate. */
  public Relation aggregate(List<Term> aggregates) {
    return session
        .steps()
        .aggregate(
            relation,
            new GroupBy(List.of(Term.Alias.of(key, "key")), List.of(), false),
            Lists.map(
                aggregates, each -> GroupFunction.reading(each, values, spread(value, values))));
  }

  public Relation reduce(ReduceFunction<V> function) {
    return aggregate(
        List.of(new ReduceAggregator<>(Closures.checked(function), values).toColumn().term()));
  }

  public <U> Relation flatMap(
      List<Term> order, FlatMapGroupsFunction<K, V, U> function, Codec<U> to) {
    FlatMapGroupsFunction<K, V, U> checked = Closures.checked(function);
    Codec<K> keyCodec = keys;
    Codec<V> valueCodec = values;
    return eachGroup(
        relation,
        key,
        order,
        List.of(value),
        to,
        (first, rows) ->
            checked.call(
                keyCodec.fromValue(first.get(0)),
                RowStreams.map(rows, row -> valueCodec.fromValue(row.get(1)))));
  }

  /**
   * The left values of a key are held in memory, since the function may ask for the right ones
   * first.
   */
  public <W, R> Relation cogroup(
      Groups<K, W> other,
      List<Term> order,
      List<Term> otherOrder,
      CoGroupFunction<K, V, W, R> function,
      Codec<R> to) {
    Steps steps = session.steps();
    Relation leftRows = keyed(order);
    Relation rightRows = other.keyed(otherOrder);
    Relation both =
        steps.combine(
            Query.SetOperator.UNION,
            true,
            steps.select(
                leftRows,
                sideBySide(leftRows.terms().get(0), false, rest(leftRows), nulls(rightRows))),
            steps.select(
                rightRows,
                sideBySide(rightRows.terms().get(0), true, nulls(leftRows), rest(rightRows))));
    List<Term> columns = both.terms();
    int rightStart = 3 + order.size();
    List<Term> bothOrders = new ArrayList<>(List.of(columns.get(1)));
    bothOrders.addAll(directed(order, columns.subList(3, rightStart)));
    bothOrders.addAll(directed(otherOrder, columns.subList(rightStart + 1, columns.size())));
    CoGroupFunction<K, V, W, R> checked = Closures.checked(function);
    Codec<K> keyCodec = keys;
    Codec<V> leftCodec = values;
    Codec<W> rightCodec = other.values;
    return eachGroup(
        both,
        columns.get(0),
        bothOrders,
        List.of(columns.get(1), columns.get(2), columns.get(rightStart)),
        to,
        (first, rows) -> {
          List<V> left = new ArrayList<>();
          while (rows.hasNext() && !rows.peek().getBoolean(1)) {
            left.add(leftCodec.fromValue(rows.next().get(2)));
          }
          return checked.call(
              keyCodec.fromValue(first.get(0)),
              left.iterator(),
              RowStreams.map(rows, row -> rightCodec.fromValue(row.get(3))));
        });
  }

  /** The key, the value, and the values to sort by. */
  private Relation keyed(List<Term> order) {
    return session
        .steps()
        .select(
            relation,
            Lists.concat(
                List.of(key, value), Lists.map(order, each -> Term.Order.of(each).value())));
  }

  private static List<Term> rest(Relation keyed) {
    return keyed.terms().subList(1, keyed.columns().size());
  }

  private static List<Term> nulls(Relation keyed) {
    return Lists.map(
        keyed.columns().subList(1, keyed.columns().size()),
        slot -> new Term.Constant(Literal.ofNull(slot.type())));
  }

  private static List<Term> sideBySide(
      Term key, boolean isRight, List<Term> left, List<Term> right) {
    return Lists.concat(List.of(key, Term.Constant.of(isRight)), Lists.concat(left, right));
  }

  private static List<Term> directed(List<Term> order, List<Term> columns) {
    Iterator<Term> next = columns.iterator();
    return Lists.map(
        Lists.map(order, Term.Order::of),
        each -> new Term.Order(next.next(), each.ascending(), each.nullsFirst()));
  }

  /** What is done with the rows of one key, which is their first column. */
  private interface GroupBody<U> extends Serializable {
    Iterator<U> apply(Row first, Runs rows) throws Exception;
  }

  private <U> Relation eachGroup(
      Relation input,
      Term by,
      List<Term> order,
      List<Term> columns,
      Codec<U> to,
      GroupBody<U> body) {
    Steps steps = session.steps();
    Relation sorted =
        steps.arrange(
            input,
            new Arrangement(
                List.of(by), Lists.map(Lists.concat(List.of(by), order), Term.Order::of), false));
    return new Typed<Row>(session, steps.select(sorted, Lists.concat(List.of(by), columns)), null)
        .mapPartitions(
            "groups",
            rows -> {
              Runs runs = new Runs(rows);
              return RowStreams.flatMap(runs.firstRows(), first -> body.apply(first, runs));
            },
            to);
  }

  /** Iterates over the rows that have the current key. */
  private static final class Runs implements Iterator<Row> {
    private final Iterator<Row> rows;
    private @Nullable Row ahead;
    private @Nullable Row currentKey;

    Runs(Iterator<Row> rows) {
      this.rows = rows;
      ahead = rows.hasNext() ? rows.next() : null;
    }

    /** Moves from key to key, skipping what was not read. */
    Iterator<Row> firstRows() {
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          Runs.this.forEachRemaining(unread -> {});
          return ahead != null;
        }

        @Override
        public Row next() {
          currentKey = keyOf(peek());
          return peek();
        }
      };
    }

    /** Rows compare binary values and NaNs as SQL does. */
    private static Row keyOf(Row row) {
      return RowFactory.create(new Object[] {row.get(0)});
    }

    Row peek() {
      return requireNonNull(ahead);
    }

    @Override
    public boolean hasNext() {
      return ahead != null && keyOf(ahead).equals(currentKey);
    }

    @Override
    public Row next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      Row row = peek();
      ahead = rows.hasNext() ? rows.next() : null;
      return row;
    }
  }

  /** Its buffer says whether there is a value yet, since null is one too. */
  private static final class ReduceAggregator<V> extends Aggregator<V, Tuple2<Boolean, V>, V> {
    private final ReduceFunction<V> function;
    private final Codec<V> codec;

    ReduceAggregator(ReduceFunction<V> function, Codec<V> codec) {
      this.function = function;
      this.codec = codec;
    }

    @Override
    public Tuple2<Boolean, V> zero() {
      return new Tuple2<>(false, Unchecked.cast(null));
    }

    @Override
    public Tuple2<Boolean, V> reduce(Tuple2<Boolean, V> buffer, V input) {
      try {
        return new Tuple2<>(true, buffer._1() ? function.call(buffer._2(), input) : input);
      } catch (Exception e) {
        throw Unchecked.rethrow(e);
      }
    }

    @Override
    public Tuple2<Boolean, V> merge(Tuple2<Boolean, V> first, Tuple2<Boolean, V> second) {
      return second._1() ? reduce(first, second._2()) : first;
    }

    @Override
    public V finish(Tuple2<Boolean, V> buffer) {
      return buffer._2();
    }

    @Override
    public Encoder<Tuple2<Boolean, V>> bufferEncoder() {
      return TupleCodec.of(List.of(ScalarCodec.of(Boolean.class), codec));
    }

    @Override
    public Encoder<V> outputEncoder() {
      return codec;
    }
  }
}
