package org.apache.spark.sql;

import io.spindle.sql.scope.Relation;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Arrangement;
import io.spindle.sql.syntax.Query;
import io.spindle.sql.syntax.SelectList;
import io.spindle.sql.syntax.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Dataset that uses {@link Column#outer}. It has no meaning until it is a subquery or a side of a
 * lateral join, so its steps are only written down.
 */
final class CorrelatedDataset<T> extends Dataset<T> {
  private final transient Dataset<?> base;
  private final transient Query query;

  CorrelatedDataset(Dataset<?> base, Query query) {
    super(base.sparkSession(), base.relation(), null);
    this.base = base;
    this.query = query;
  }

  static boolean isNeededFor(List<Term> terms) {
    Deque<Term> pending = new ArrayDeque<>(terms);
    while (!pending.isEmpty() && !(pending.peek() instanceof Term.Outer)) {
      pending.addAll(pending.pop().parts());
    }
    return !pending.isEmpty();
  }

  static <T> Dataset<T> selecting(Dataset<?> from, List<Term> items, @Nullable Term condition) {
    return new CorrelatedDataset<>(
        from instanceof CorrelatedDataset<?> earlier ? earlier.base : from,
        new Query.Select(List.of(), from.asQuery(), condition, SelectList.of(items)));
  }

  @Override
  Query asQuery() {
    return query;
  }

  @Override
  Relation relation() {
    throw AnalysisException.raise(
        "UNSUPPORTED_FEATURE",
        "A Dataset that uses outer() can only be filtered, selected from, aggregated without keys, sorted, limited and named, and then used in lateralJoin, scalar, exists or isin.");
  }

  @Override
  public Dataset<Row> select(Column... columns) {
    return selecting(this, Columns.terms(columns), null);
  }

  @Override
  public Dataset<Row> agg(Column first, Column... more) {
    return selecting(this, Columns.terms(first, more), null);
  }

  @Override
  public Dataset<T> filter(Column condition) {
    return selecting(this, List.of(Term.Star.ALL), condition.term());
  }

  @Override
  public Dataset<T> sort(Column... keys) {
    return new CorrelatedDataset<>(
        base,
        new Query.Arranged(
            query,
            new Arrangement(List.of(), Lists.map(Columns.terms(keys), Term.Order::of), true),
            null,
            null));
  }

  @Override
  public Dataset<T> limit(int count) {
    return new CorrelatedDataset<>(
        base, new Query.Arranged(query, Arrangement.NONE, Term.Constant.of(count), null));
  }

  @Override
  public Dataset<T> as(String alias) {
    return new CorrelatedDataset<>(base, new Query.Aliased(query, alias, List.of()));
  }
}
