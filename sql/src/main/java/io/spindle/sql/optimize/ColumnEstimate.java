package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.vector.Layout;

/**
 * A guess at one column.
 *
 * @param domain the values that its rows are drawn from. Filters on other columns leave it as it
 *     is, since it is what tells how likely a key is to match.
 * @param wholeDomain the same before any filter on this column
 * @param table identifies where it comes from: one table's columns are seldom independent
 */
public record ColumnEstimate(
    ColumnStatistics statistics,
    double domain,
    double wholeDomain,
    Object table,
    double tableRows) {
  public ColumnEstimate {
    domain = Math.max(1, domain);
  }

  static ColumnEstimate of(
      Attribute column, ColumnStatistics statistics, Object table, double rows) {
    double domain =
        Double.isNaN(statistics.distinct()) ? rows : Math.min(rows, statistics.distinct());
    double range = statistics.max() - statistics.min() + 1;
    domain = Math.max(1, Layout.fitsLong(column.type()) && range < domain ? range : domain);
    return new ColumnEstimate(statistics, domain, domain, table, rows);
  }

  static ColumnEstimate unknown(Expr expr, double domain, double rows) {
    return new ColumnEstimate(
        ColumnStatistics.unknown(expr.type()), domain, Math.max(1, domain), expr, rows);
  }

  ColumnEstimate narrowed(double share) {
    return new ColumnEstimate(statistics, domain * share, wholeDomain, table, tableRows);
  }

  /** For a table that holds these rows. */
  public ColumnStatistics asStatistics() {
    return new ColumnStatistics(
        statistics.min(), statistics.max(), domain, statistics.nullFraction(), statistics.width());
  }
}
