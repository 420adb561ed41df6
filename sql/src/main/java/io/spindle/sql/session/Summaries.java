package io.spindle.sql.session;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.analyze.Steps;
import io.spindle.sql.scope.ColumnOf;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.GroupBy;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.syntax.Term.Apply;
import io.spindle.sql.type.Types;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.NumericType;

/** Statistics of whole columns. */
public record Summaries(Session session, Relation relation) {
  /** A row for each statistic, as text, with a column for each numeric or string column. */
  public Relation summary(List<String> statistics) {
    List<Slot> columns =
        Lists.filter(
            relation.columns(),
            slot -> slot.type() instanceof NumericType || slot.type().equals(Types.STRING));
    List<Term> rows =
        Lists.map(
            statistics,
            statistic ->
                Apply.of(
                    "struct",
                    Lists.concat(
                        List.of(Term.Alias.of(Term.Constant.of(statistic), "summary")),
                        Lists.map(
                            columns,
                            slot ->
                                Term.Alias.of(
                                    new Term.Convert(
                                        statistic(statistic, slot), Types.STRING, false),
                                    slot.name())))));
    Steps steps = session.steps();
    Relation all =
        steps.aggregate(
            relation,
            new GroupBy(List.of(), List.of(), false),
            List.of(Term.Alias.of(Apply.of("array", rows), "statistics")));
    return steps.select(all, List.of(Apply.of("inline", all.terms())));
  }

  private Term statistic(String name, Slot slot) {
    Term column = new ColumnOf(relation, slot);
    Term number =
        slot.type().equals(Types.STRING) ? new Term.Convert(column, Types.DOUBLE, true) : column;
    if (name.matches("[0-9.]+%")) {
      return Apply.of(
          "percentile_approx",
          number,
          Term.Constant.of(Double.parseDouble(name.replace("%", "")) / 100));
    }
    String function = name.toLowerCase(Locale.ROOT);
    return switch (function) {
      case "count", "min", "max", "approx_count_distinct" -> Apply.of(function, column);
      case "count_distinct" -> Apply.of("count", column).with(Term.Modifiers.DISTINCT);
      case "mean", "stddev" -> Apply.of(function, number);
      default ->
          throw new IllegalArgumentException(
              name
                  + " is not a statistic. Use count, count_distinct, approx_count_distinct, mean, stddev, min, max or a percentile such as 75%.");
    };
  }

  /** For each column, its values at these fractions; none if it has no numbers. */
  public double[][] quantiles(List<Term> columns, double[] fractions, double relativeError) {
    if (!(relativeError >= 0)) {
      throw new IllegalArgumentException("The relative error cannot be " + relativeError + ".");
    }
    Term accuracy = Term.Constant.of((int) Math.ceil(1 / relativeError));
    Row row =
        first(
            Lists.map(
                session.steps().numericColumns(relation, columns),
                column ->
                    Apply.of(
                        "percentile_approx",
                        Apply.of("nanvl", asDouble(column), Term.Constant.of(null)),
                        Term.Constant.of(fractions),
                        accuracy)));
    return IntStream.range(0, row.size())
        .mapToObj(
            i ->
                row.isNullAt(i)
                    ? new double[0]
                    : requireNonNull(row.<Double>getList(i)).stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray())
        .toArray(double[][]::new);
  }

  /**
   * An aggregate of two numeric columns, in which nulls count as 0, as they do in Spark's stat().
   */
  public double pairwise(String function, Term first, Term second, double otherwise) {
    List<Term> columns =
        Lists.map(
            session.steps().numericColumns(relation, List.of(first, second)),
            column -> Apply.of("coalesce", asDouble(column), Term.Constant.of(0.0)));
    if (function.equals("corr")) {
      Term spread =
          Apply.of(
              "*", Apply.of("stddev_pop", columns.get(0)), Apply.of("stddev_pop", columns.get(1)));
      return number(Apply.of("try_divide", Apply.of("covar_pop", columns), spread), otherwise);
    }
    return number(Apply.of(function, columns), otherwise);
  }

  private double number(Term aggregate, double otherwise) {
    Row row = first(List.of(aggregate));
    return row.isNullAt(0) ? otherwise : row.getDouble(0);
  }

  private static Term asDouble(Term column) {
    return new Term.Convert(column, Types.DOUBLE, false);
  }

  private Row first(List<Term> aggregates) {
    return Actions.collect(session, session.steps().select(relation, aggregates)).get(0);
  }
}
