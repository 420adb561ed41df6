package io.spindle.sql.operator.join;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Nulls;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A join whose left side is streamed and whose right side is held.
 *
 * @param keys equalities of a probe expression and a build expression, perhaps null-safe
 * @param residual the rest of the condition
 */
public record JoinSpec(
    JoinType type,
    List<Attribute> probe,
    List<Attribute> build,
    List<Comparison> keys,
    Expr residual)
    implements Serializable {
  public List<Expr> probeKeys() {
    return Lists.map(keys, Comparison::left);
  }

  public List<Expr> buildKeys() {
    return Lists.map(keys, Comparison::right);
  }

  boolean hasResidual() {
    return !residual.equals(Literal.TRUE);
  }

  /** The rows that cannot match, because a key that is not null-safe is null. */
  boolean @Nullable [] unmatchable(Batch keyColumns) {
    boolean[] nulls = null;
    for (int i = 0; i < keys.size(); i++) {
      if (keys.get(i).kind() == Comparison.Kind.EQUAL) {
        nulls = Nulls.union(nulls, keyColumns.column(i).nulls(), keyColumns.size());
      }
    }
    return nulls;
  }
}
