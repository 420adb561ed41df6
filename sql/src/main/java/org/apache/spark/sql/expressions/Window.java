package org.apache.spark.sql.expressions;

import io.spindle.sql.row.ScalaCollections;
import io.spindle.sql.syntax.WindowClause;
import org.apache.spark.sql.Column;
import scala.collection.immutable.Seq;

/** Where a {@link WindowSpec} starts. */
public class Window {
  private Window() {}

  private static WindowSpec empty() {
    return new WindowSpec(WindowClause.EMPTY);
  }

  public static WindowSpec partitionBy(Seq<Column> columns) {
    return partitionBy(ScalaCollections.list(columns).toArray(new Column[0]));
  }

  public static WindowSpec partitionBy(scala.collection.Seq<Column> columns) {
    return partitionBy(ScalaCollections.list(columns).toArray(new Column[0]));
  }

  public static WindowSpec partitionBy(Column... columns) {
    return empty().partitionBy(columns);
  }

  public static WindowSpec partitionBy(String first, Seq<String> more) {
    return partitionBy(first, ScalaCollections.list(more).toArray(new String[0]));
  }

  public static WindowSpec partitionBy(String first, String... more) {
    return empty().partitionBy(first, more);
  }

  public static WindowSpec orderBy(Seq<Column> columns) {
    return orderBy(ScalaCollections.list(columns).toArray(new Column[0]));
  }

  public static WindowSpec orderBy(scala.collection.Seq<Column> columns) {
    return orderBy(ScalaCollections.list(columns).toArray(new Column[0]));
  }

  public static WindowSpec orderBy(Column... columns) {
    return empty().orderBy(columns);
  }

  public static WindowSpec orderBy(String first, Seq<String> more) {
    return orderBy(first, ScalaCollections.list(more).toArray(new String[0]));
  }

  public static WindowSpec orderBy(String first, String... more) {
    return empty().orderBy(first, more);
  }

  public static WindowSpec rowsBetween(long start, long end) {
    return empty().rowsBetween(start, end);
  }

  public static WindowSpec rangeBetween(long start, long end) {
    return empty().rangeBetween(start, end);
  }

  public static long unboundedPreceding() {
    return Long.MIN_VALUE;
  }

  public static long unboundedFollowing() {
    return Long.MAX_VALUE;
  }

  public static long currentRow() {
    return 0;
  }
}
