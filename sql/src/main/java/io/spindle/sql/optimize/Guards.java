package io.spindle.sql.optimize;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Not;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Divides conditions between the places below and above a node.
 *
 * <p>A condition that can fail is guarded by whatever removes rows before it: the nodes below it,
 * and the conditions written before it. It never overtakes those; an {@link EarlyTest} does so in
 * its place. There are two exceptions, at joins, which Spark makes too: an equality that may be the
 * key of a join, which would otherwise be a cross product, and a user's function, which would
 * otherwise be called twice.
 */
final class Guards {
  private Guards() {}

  /** Both lists are in the written order. */
  record Split(List<Expr> below, List<Expr> above) {}

  /**
   * @param columns those by which the node's input can be filtered
   * @param keepsRows whether every row of that input reaches the node's output
   */
  static Split at(Plan node, List<Expr> terms, Set<Attribute> columns, boolean keepsRows) {
    List<Expr> below = new ArrayList<>();
    List<Expr> above = new ArrayList<>();
    for (Expr term : terms) {
      if (!columns.containsAll(Exprs.references(term))) {
        above.add(term);
      } else if (!Exprs.canFail(term) || (keepsRows && above.isEmpty())) {
        below.add(term);
      } else if (node instanceof Join && (mayBeKey(term) || !Exprs.isPure(term))) {
        below.add(term);
      } else {
        above.add(term);
        below.addAll(earlyTestOf(term));
      }
    }
    return new Split(below, above);
  }

  /** None if the term must not be evaluated twice. */
  static List<Expr> earlyTestOf(Expr term) {
    return Exprs.isPure(term) ? List.of(EarlyTest.of(term)) : List.of();
  }

  static boolean mayBeKey(Expr term) {
    return term instanceof Comparison comparison
        && (comparison.kind() == Comparison.Kind.EQUAL
            || comparison.kind() == Comparison.Kind.NULL_SAFE_EQUAL)
        && !Exprs.references(comparison.left()).isEmpty()
        && !Exprs.references(comparison.right()).isEmpty()
        && !Exprs.references(comparison.left()).equals(Exprs.references(comparison.right()));
  }

  /** Tests that drop the rows of one side whose nulls keep them from meeting a join's condition. */
  static List<Expr> nullChecks(List<Expr> condition, List<Attribute> side) {
    List<Expr> checks = new ArrayList<>();
    for (Attribute column : Exprs.references(And.of(condition))) {
      if (column.nullable()
          && side.contains(column)
          && Lists.any(condition, term -> Implications.rejectsNulls(term, List.of(column)))) {
        checks.add(new Not(new IsNull(column)));
      }
    }
    return checks;
  }
}
