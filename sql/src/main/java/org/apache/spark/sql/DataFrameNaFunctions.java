package org.apache.spark.sql;

import io.spindle.sql.row.ScalaCollections;
import io.spindle.sql.session.MissingValues;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scala.collection.immutable.Seq;

/** What {@code dataset.na()} offers for nulls and NaNs. */
public class DataFrameNaFunctions {
  private final Dataset<?> dataset;

  DataFrameNaFunctions(Dataset<?> dataset) {
    this.dataset = dataset;
  }

  private MissingValues missing() {
    return new MissingValues(dataset.steps(), dataset.relation());
  }

  private List<Term> all() {
    return dataset.relation().terms();
  }

  private List<Term> named(String... names) {
    return List.of(names).equals(List.of("*"))
        ? all()
        : Lists.map(List.of(names), name -> dataset.col(name).term());
  }

  private static String[] array(Seq<String> names) {
    return ScalaCollections.list(names).toArray(new String[0]);
  }

  public Dataset<Row> drop() {
    return drop("any");
  }

  public Dataset<Row> drop(String how) {
    return drop(how, all());
  }

  public Dataset<Row> drop(String[] columns) {
    return drop("any", columns);
  }

  public Dataset<Row> drop(Seq<String> columns) {
    return drop(array(columns));
  }

  public Dataset<Row> drop(String how, String[] columns) {
    return drop(how, named(columns));
  }

  public Dataset<Row> drop(String how, Seq<String> columns) {
    return drop(how, array(columns));
  }

  public Dataset<Row> drop(int least) {
    return dataset.rows(missing().drop(least, all()));
  }

  public Dataset<Row> drop(int least, String[] columns) {
    return dataset.rows(missing().drop(least, named(columns)));
  }

  public Dataset<Row> drop(int least, Seq<String> columns) {
    return drop(least, array(columns));
  }

  private Dataset<Row> drop(String how, List<Term> columns) {
    if (!how.equalsIgnoreCase("any") && !how.equalsIgnoreCase("all")) {
      throw new IllegalArgumentException(
          "Rows are dropped if 'any' or 'all' of their values are missing, not '" + how + "'.");
    }
    return dataset.rows(missing().drop(how.equalsIgnoreCase("any") ? columns.size() : 1, columns));
  }

  public Dataset<Row> fill(long value) {
    return dataset.rows(missing().fill(value, all()));
  }

  public Dataset<Row> fill(double value) {
    return dataset.rows(missing().fill(value, all()));
  }

  public Dataset<Row> fill(boolean value) {
    return dataset.rows(missing().fill(value, all()));
  }

  public Dataset<Row> fill(String value) {
    return dataset.rows(missing().fill(value, all()));
  }

  public Dataset<Row> fill(long value, String[] columns) {
    return dataset.rows(missing().fill(value, named(columns)));
  }

  public Dataset<Row> fill(double value, String[] columns) {
    return dataset.rows(missing().fill(value, named(columns)));
  }

  public Dataset<Row> fill(boolean value, String[] columns) {
    return dataset.rows(missing().fill(value, named(columns)));
  }

  public Dataset<Row> fill(String value, String[] columns) {
    return dataset.rows(missing().fill(value, named(columns)));
  }

  public Dataset<Row> fill(long value, Seq<String> columns) {
    return fill(value, array(columns));
  }

  public Dataset<Row> fill(double value, Seq<String> columns) {
    return fill(value, array(columns));
  }

  public Dataset<Row> fill(boolean value, Seq<String> columns) {
    return fill(value, array(columns));
  }

  public Dataset<Row> fill(String value, Seq<String> columns) {
    return fill(value, array(columns));
  }

  public Dataset<Row> fill(Map<String, Object> values) {
    return dataset.rows(
        missing()
            .fillEach(
                Lists.zip(
                    Lists.map(values.keySet(), name -> dataset.col(name).term()),
                    new ArrayList<>(values.values()))));
  }

  public Dataset<Row> fill(scala.collection.immutable.Map<String, Object> values) {
    return fill(ScalaCollections.javaMap(values));
  }

  public <T> Dataset<Row> replace(String column, Map<T, T> replacements) {
    return replace(new String[] {column}, replacements);
  }

  public <T> Dataset<Row> replace(String[] columns, Map<T, T> replacements) {
    return dataset.rows(missing().replace(named(columns), replacements));
  }
}
