package org.apache.spark.sql;

import io.spindle.sql.encode.Codec;
import io.spindle.sql.row.ScalaCollections;
import io.spindle.sql.session.Actions;
import io.spindle.sql.session.Groups;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.GroupBy;
import io.spindle.sql.syntax.Query;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.SqlErrors;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/** A Dataset with its grouping, waiting for aggregates. */
public class RelationalGroupedDataset {
  private final Dataset<?> dataset;
  private final GroupBy groupBy;
  private final Query.@Nullable Pivot pivot;

  RelationalGroupedDataset(Dataset<?> dataset, GroupBy groupBy, Query.@Nullable Pivot pivot) {
    this.dataset = dataset;
    this.groupBy = groupBy;
    this.pivot = pivot;
  }

  private Dataset<Row> compute(List<Term> aggregates) {
    return dataset.rows(
        pivot == null
            ? dataset.steps().aggregate(dataset.relation(), groupBy, aggregates)
            : dataset
                .steps()
                .pivot(
                    dataset.relation(),
                    groupBy.keys(),
                    new Query.Pivot(aggregates, pivot.column(), pivot.values())));
  }

  public Dataset<Row> agg(Column first, Seq<Column> more) {
    return agg(first, ScalaCollections.list(more).toArray(new Column[0]));
  }

  public Dataset<Row> agg(Column first, scala.collection.Seq<Column> more) {
    return agg(first, ScalaCollections.list(more).toArray(new Column[0]));
  }

  public Dataset<Row> agg(Column first, Column... more) {
    return compute(Columns.terms(first, more));
  }

  public Dataset<Row> agg(Map<String, String> functionsByColumn) {
    return compute(
        Lists.map(
            functionsByColumn.entrySet(),
            entry -> {
              String function = entry.getValue().toLowerCase(Locale.ROOT);
              String builtin =
                  switch (function) {
                    case "average", "mean" -> "avg";
                    case "std" -> "stddev";
                    case "size" -> "count";
                    default -> function;
                  };
              return Term.Apply.of(builtin, dataset.col(entry.getKey()).term());
            }));
  }

  public Dataset<Row> agg(scala.collection.immutable.Map<String, String> functionsByColumn) {
    return agg(ScalaCollections.javaMap(functionsByColumn));
  }

  public <K, T> KeyValueGroupedDataset<K, T> as(Encoder<K> keys, Encoder<T> values) {
    return new KeyValueGroupedDataset<>(
        dataset.sparkSession(),
        Groups.of(dataset.as(values).typed(), groupBy.keys(), Codec.of(keys)));
  }

  public Dataset<Row> count() {
    return agg(functions.count(functions.lit(1)).as("count"));
  }

  public Dataset<Row> mean(Seq<String> columns) {
    return mean(ScalaCollections.list(columns).toArray(new String[0]));
  }

  public Dataset<Row> mean(String... columns) {
    return ofNumbers("avg", columns);
  }

  public Dataset<Row> avg(Seq<String> columns) {
    return avg(ScalaCollections.list(columns).toArray(new String[0]));
  }

  public Dataset<Row> avg(String... columns) {
    return ofNumbers("avg", columns);
  }

  public Dataset<Row> max(Seq<String> columns) {
    return max(ScalaCollections.list(columns).toArray(new String[0]));
  }

  public Dataset<Row> max(String... columns) {
    return ofNumbers("max", columns);
  }

  public Dataset<Row> min(Seq<String> columns) {
    return min(ScalaCollections.list(columns).toArray(new String[0]));
  }

  public Dataset<Row> min(String... columns) {
    return ofNumbers("min", columns);
  }

  public Dataset<Row> sum(Seq<String> columns) {
    return sum(ScalaCollections.list(columns).toArray(new String[0]));
  }

  public Dataset<Row> sum(String... columns) {
    return ofNumbers("sum", columns);
  }

  private Dataset<Row> ofNumbers(String function, String[] names) {
    List<Term> columns =
        dataset
            .steps()
            .numericColumns(
                dataset.relation(), Lists.map(List.of(names), name -> dataset.col(name).term()));
    return compute(Lists.map(columns, column -> Term.Apply.of(function, column)));
  }

  public RelationalGroupedDataset pivot(String column) {
    return pivot(dataset.col(column));
  }

  public RelationalGroupedDataset pivot(String column, List<Object> values) {
    return pivot(dataset.col(column), values);
  }

  public RelationalGroupedDataset pivot(String column, Seq<Object> values) {
    return pivot(dataset.col(column), values);
  }

  public RelationalGroupedDataset pivot(Column column, Seq<Object> values) {
    return pivot(column, ScalaCollections.list(values));
  }

  public RelationalGroupedDataset pivot(Column column, List<Object> values) {
    return pivotOn(column, Columns.values(values));
  }

  public RelationalGroupedDataset pivot(Column column) {
    return pivotOn(
        column,
        Actions.pivotValues(dataset.sparkSession().state(), dataset.select(column).relation()));
  }

  private RelationalGroupedDataset pivotOn(Column column, List<Term> values) {
    if (pivot != null || !groupBy.sets().isEmpty()) {
      throw SqlErrors.unsupported(
          pivot != null ? "REPEATED_CLAUSE" : "UNSUPPORTED_FEATURE.PIVOT_AFTER_GROUP_BY",
          "A pivot must come straight after groupBy.");
    }
    return new RelationalGroupedDataset(
        dataset, groupBy, new Query.Pivot(List.of(), column.term(), values));
  }
}
