package io.spindle.sql.plan;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A join's condition, split into what can be hashed and what cannot.
 *
 * @param keys equalities, perhaps null-safe, of a left expression and a right one, in that order
 */
public record JoinCondition(List<Comparison> keys, Expr residual) {
  public static JoinCondition of(
      Expr condition, Collection<Attribute> left, Collection<Attribute> right) {
    List<Comparison> keys = new ArrayList<>();
    List<Expr> residual = new ArrayList<>();
    for (Expr term : And.termsOf(condition)) {
      Comparison across = across(term, left, right);
      if (across != null
          && (across.kind() == Comparison.Kind.EQUAL
              || across.kind() == Comparison.Kind.NULL_SAFE_EQUAL)) {
        keys.add(across);
      } else {
        residual.add(term);
      }
    }
    return new JoinCondition(keys, And.of(residual));
  }

  public static JoinCondition of(Join join) {
    return of(join.condition(), join.left().output(), join.right().output());
  }

  /** The term as a comparison of a left expression with a right one; null if it is none. */
  public static @Nullable Comparison across(
      Expr term, Collection<Attribute> left, Collection<Attribute> right) {
    if (!(term instanceof Comparison comparison) || !Exprs.isDeterministic(term)) {
      return null;
    } else if (reads(comparison.left(), left) && reads(comparison.right(), right)) {
      return comparison;
    }
    return reads(comparison.right(), left) && reads(comparison.left(), right)
        ? comparison.flip()
        : null;
  }

  private static boolean reads(Expr expr, Collection<Attribute> side) {
    Set<Attribute> references = Exprs.references(expr);
    return !references.isEmpty() && side.containsAll(references);
  }

  /** The same condition for the join with its sides exchanged. */
  public JoinCondition flip() {
    return new JoinCondition(Lists.map(keys, Comparison::flip), residual);
  }
}
