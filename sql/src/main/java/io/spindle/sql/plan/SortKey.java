package io.spindle.sql.plan;

import io.spindle.sql.expr.Expr;
import java.io.Serializable;

/** One term of an ORDER BY. */
public record SortKey(Expr expr, boolean ascending, boolean nullsFirst) implements Serializable {
  public static SortKey ascending(Expr expr) {
    return new SortKey(expr, true, true);
  }

  public SortKey withExpr(Expr other) {
    return new SortKey(other, ascending, nullsFirst);
  }
}
