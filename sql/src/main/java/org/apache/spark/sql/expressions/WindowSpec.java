package org.apache.spark.sql.expressions;

import io.spindle.sql.row.ScalaCollections;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.syntax.WindowClause;
import io.spindle.sql.syntax.WindowClause.Edge;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import scala.collection.immutable.Seq;

/** The partitioning, order and frame of a window. */
public class WindowSpec {
  private final WindowClause clause;

  WindowSpec(WindowClause clause) {
    this.clause = clause;
  }

  /** Spindle's own view of this window. */
  public final WindowClause clause() {
    return clause;
  }

  public WindowSpec partitionBy(Seq<Column> columns) {
    return partitionBy(ScalaCollections.list(columns).toArray(new Column[0]));
  }

  public WindowSpec partitionBy(scala.collection.Seq<Column> columns) {
    return partitionBy(ScalaCollections.list(columns).toArray(new Column[0]));
  }

  public WindowSpec partitionBy(Column... columns) {
    return new WindowSpec(
        new WindowClause(
            null, Lists.map(List.of(columns), Column::term), clause.orderBy(), clause.extent()));
  }

  public WindowSpec partitionBy(String first, Seq<String> more) {
    return partitionBy(first, ScalaCollections.list(more).toArray(new String[0]));
  }

  public WindowSpec partitionBy(String first, String... more) {
    return partitionBy(named(first, more));
  }

  public WindowSpec orderBy(Seq<Column> columns) {
    return orderBy(ScalaCollections.list(columns).toArray(new Column[0]));
  }

  public WindowSpec orderBy(scala.collection.Seq<Column> columns) {
    return orderBy(ScalaCollections.list(columns).toArray(new Column[0]));
  }

  public WindowSpec orderBy(Column... columns) {
    return new WindowSpec(
        new WindowClause(
            null,
            clause.partitionBy(),
            Lists.map(List.of(columns), column -> Term.Order.of(column.term())),
            clause.extent()));
  }

  public WindowSpec orderBy(String first, Seq<String> more) {
    return orderBy(first, ScalaCollections.list(more).toArray(new String[0]));
  }

  public WindowSpec orderBy(String first, String... more) {
    return orderBy(named(first, more));
  }

  public WindowSpec rowsBetween(long start, long end) {
    return between(true, start, end);
  }

  public WindowSpec rangeBetween(long start, long end) {
    return between(false, start, end);
  }

  private static Column[] named(String first, String[] more) {
    return Stream.concat(Stream.of(first), Stream.of(more)).map(Column::new).toArray(Column[]::new);
  }

  private WindowSpec between(boolean rows, long start, long end) {
    return new WindowSpec(
        new WindowClause(
            null,
            clause.partitionBy(),
            clause.orderBy(),
            new WindowClause.Extent(rows, edge(start), edge(end))));
  }

  private static Edge edge(long offset) {
    if (offset == Long.MIN_VALUE || offset == Long.MAX_VALUE || offset == 0) {
      return offset < 0 ? Edge.FIRST : offset > 0 ? Edge.LAST : Edge.CURRENT;
    }
    return new Edge(
        WindowClause.Side.FOLLOWING,
        offset == (int) offset ? Term.Constant.of((int) offset) : Term.Constant.of(offset));
  }
}
