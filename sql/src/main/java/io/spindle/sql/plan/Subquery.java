package io.spindle.sql.plan;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/**
 * A query inside an expression. It is correlated if its plan mentions attributes from outside. The
 * optimiser turns those in filters, projections, join conditions, sorts and aggregates into joins.
 *
 * @param values for {@link Kind#IN}, one for each column of the plan, with the same types
 */
public record Subquery(Kind kind, Plan plan, List<Expr> values) implements Expr {
  /** What is asked of the query's rows. */
  public enum Kind {
    SCALAR,
    EXISTS,
    IN
  }

  public static RuntimeException tooManyRows() {
    return SqlErrors.runtime(
        "SCALAR_SUBQUERY_TOO_MANY_ROWS",
        "A subquery that is used as one value gave more than one row. Aggregate it, or add LIMIT 1.");
  }

  public Subquery withPlan(Plan other) {
    return new Subquery(kind, other, values);
  }

  @Override
  public DataType type() {
    return kind == Kind.SCALAR ? plan.output().get(0).type() : DataTypes.BooleanType;
  }

  @Override
  public boolean nullable() {
    return kind == Kind.SCALAR
        || (kind == Kind.IN
            && (Lists.any(values, Expr::nullable) || Lists.any(plan.output(), Expr::nullable)));
  }

  @Override
  public List<Expr> children() {
    return values;
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Subquery(kind, plan, children);
  }
}
