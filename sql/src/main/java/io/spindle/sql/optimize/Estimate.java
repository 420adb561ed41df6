package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A guess at a plan's rows, and at each of its columns. No result depends on it. */
public record Estimate(double rows, Map<Attribute, ColumnEstimate> columns) {
  public Estimate {
    rows = Math.max(1, Math.min(rows, 1e30));
  }

  public ColumnEstimate of(Expr expr) {
    ColumnEstimate known = expr instanceof Attribute ? columns.get(expr) : null;
    if (known != null) {
      return known;
    }
    // A function has no more values than its inputs have together.
    double distinct = 1;
    for (Attribute input : Exprs.references(expr)) {
      ColumnEstimate column = columns.get(input);
      distinct *= column == null ? rows : column.domain();
    }
    return ColumnEstimate.unknown(expr, Math.min(distinct, rows), rows);
  }

  /** The memory that these columns of all the rows would take. */
  public double bytes(List<Attribute> kept) {
    double width = 1;
    for (Attribute column : kept) {
      width += of(column).statistics().width();
    }
    return rows * width;
  }

  /** The number of different combinations of some keys. */
  public double groups(List<? extends Expr> keys) {
    Map<Object, Double> byTable = new HashMap<>();
    for (Expr key : keys) {
      ColumnEstimate column = of(key);
      byTable.merge(column.table(), column.domain(), (a, b) -> Math.min(a * b, column.tableRows()));
    }
    double combinations = 1;
    for (double count : byTable.values()) {
      combinations *= count;
    }
    return Math.min(rows, combinations);
  }

  Estimate withRows(double count) {
    return new Estimate(count, columns);
  }
}
