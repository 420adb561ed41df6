package io.spindle.sql.session;

import static java.util.Objects.requireNonNull;

import io.spindle.closure.Closures;
import io.spindle.error.Unchecked;
import io.spindle.lineage.Node;
import io.spindle.sql.analyze.Conforming;
import io.spindle.sql.analyze.Steps;
import io.spindle.sql.encode.Codec;
import io.spindle.sql.encode.RowCodec;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.UserFunction;
import io.spindle.sql.source.SqlSettings;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.udf.GroupFunction;
import io.spindle.sql.udf.ObjectTest;
import io.spindle.sql.udf.RowFunction;
import io.spindle.sql.udf.Traits;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.jspecify.annotations.Nullable;

/**
 * A relation whose rows are read as objects.
 *
 * @param codec null for rows, whose schema is then only worked out when it is needed
 */
public record Typed<T>(Session session, Relation relation, @Nullable Codec<T> codec) {
  private boolean isRows() {
    return codec == null || codec instanceof RowCodec;
  }

  public Codec<T> encoder() {
    return isRows() ? Unchecked.cast(new RowCodec(relation.schema())) : requireNonNull(codec);
  }

  /** A term for each column that the encoder reads. */
  public List<Term> columns() {
    return isRows()
        ? relation.terms()
        : Conforming.forObjects(session.steps(), relation, encoder().type());
  }

  /** The object as one value of the encoder's type. */
  public Term value() {
    return encoder().isOneColumn() ? columns().get(0) : Term.Apply.of("struct", columns());
  }

  /** The relation with exactly the columns that the encoder reads. */
  public Relation shaped() {
    return isRows() ? relation : session.steps().select(relation, columns());
  }

  public List<T> collect() {
    return decode(Actions.collect(session, shaped()));
  }

  public List<T> tail(int count) {
    return decode(Actions.tail(session, shaped(), count));
  }

  private List<T> decode(List<Row> rows) {
    return isRows() ? Unchecked.cast(rows) : Lists.map(rows, encoder()::fromRow);
  }

  public Iterator<T> iterate() {
    return RowStreams.map(Actions.iterate(session, shaped()), encoder()::fromRow);
  }

  public Node<T> records() {
    return Actions.records(session, shaped(), encoder());
  }

  /** A user's function of the objects in a column, as a term. */
  public static <T, U> Term call(
      String name, MapFunction<T, U> function, Term value, Codec<T> from, Codec<U> to) {
    MapFunction<T, U> checked = Closures.checked(function);
    UDF1<Object, Object> onValues =
        argument -> Unchecked.cast(to.toValue(checked.call(from.fromValue(argument))));
    RowFunction body =
        new RowFunction(new Traits(name, true, true), UDF1.class, onValues, to.type());
    return new UserFunction.Invocation(body, Term.Apply.of(name, value));
  }

  public Relation filter(FilterFunction<T> test) {
    Codec<T> from = encoder();
    ObjectTest<T> condition =
        new ObjectTest<>(
            Closures.checked(test), from, new RowReader(from.schema(), session.settings()));
    return session
        .steps()
        .filter(
            relation, new UserFunction.Invocation(condition, Term.Apply.of("filter", columns())));
  }

  public <U> Relation map(MapFunction<T, U> function, Codec<U> to) {
    MapFunction<T, U> checked = Closures.checked(function);
    return mapPartitions("map", values -> RowStreams.map(values, checked::call), to);
  }

  public <U> Relation flatMap(FlatMapFunction<T, U> function, Codec<U> to) {
    FlatMapFunction<T, U> checked = Closures.checked(function);
    return mapPartitions("flatMap", values -> RowStreams.flatMap(values, checked::call), to);
  }

  public <U> Relation mapPartitions(
      String name, MapPartitionsFunction<T, U> function, Codec<U> to) {
    Relation input = shaped();
    Codec<T> from = encoder();
    RowReader reader = new RowReader(input.schema(), session.settings());

    int batchSize = session.settings().get(SqlSettings.BATCH_SIZE);
    RowStreams.Conversion<Iterator<T>, Iterator<U>> checked = Closures.checked(function)::call;
    Transform.Body body =
        (batches, partition, task) ->
            RowStreams.batches(
                checked.unchecked(RowStreams.objects(batches.iterator(), from, reader)),
                to,
                batchSize);
    List<Attribute> output =
        Lists.map(
            List.of(to.schema().fields()),
            field ->
                session.engine().ids().fresh(field.name(), field.dataType(), field.nullable()));
    return Relation.of(new Transform(input.plan(), name, body, output), input);
  }

  /** A column for each typed one, whose aggregators read this relation's objects. */
  public Relation select(List<Term> typedColumns) {
    return session
        .steps()
        .select(
            relation,
            Lists.map(typedColumns, column -> GroupFunction.reading(column, encoder(), columns())));
  }

  /** A join whose two columns are the objects of its sides. */
  public Relation joinWith(Typed<?> right, JoinType type, Term condition) {
    if (!type.hasRightColumns()) {
      throw AnalysisException.raise(
          "INVALID_JOIN_TYPE_FOR_JOINWITH",
          "joinWith pairs objects, so it cannot be a semi or anti join. Use join.");
    }
    Steps steps = session.steps();
    Relation joined =
        steps.join(
            steps.append(relation, value()),
            steps.append(right.relation, right.value()),
            type,
            condition);
    List<Term> all = joined.terms();
    return steps.select(
        joined,
        List.of(
            Term.Alias.of(all.get(relation.columns().size()), "_1"),
            Term.Alias.of(all.get(all.size() - 1), "_2")));
  }
}
