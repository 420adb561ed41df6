package io.spindle.sql.optimize;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.InList;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Not;
import io.spindle.sql.expr.Or;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Conditions that follow from others, and so can be tested sooner. */
final class Implications {
  private Implications() {}

  /** Whether a condition cannot be true when all of these columns are null. */
  static boolean rejectsNulls(Expr term, Collection<Attribute> columns) {
    Expr condition = EarlyTest.original(term);
    if (condition instanceof And and) {
      return Lists.any(and.children(), part -> rejectsNulls(part, columns));
    } else if (condition instanceof Or or) {
      return Lists.all(or.children(), part -> rejectsNulls(part, columns));
    }
    return becomesNull(
        condition instanceof Not not && not.child() instanceof IsNull test
            ? test.child()
            : condition,
        columns);
  }

  private static boolean becomesNull(Expr expr, Collection<Attribute> columns) {
    if (expr instanceof Attribute attribute) {
      return columns.contains(attribute);
    } else if (expr instanceof InList in) {
      return !in.options().isEmpty() && becomesNull(in.value(), columns);
    }
    boolean strict =
        expr instanceof Not
            || (expr instanceof Comparison comparison
                && comparison.kind() != Comparison.Kind.NULL_SAFE_EQUAL)
            || (expr instanceof Call call && call.operation().propagatesNull());
    return strict && Lists.any(expr.children(), child -> becomesNull(child, columns));
  }

  /** What some terms demand of one side of a join, beyond those that mention only that side. */
  static List<Expr> forSide(List<Expr> terms, List<Expr> equalities, Set<Attribute> side) {
    List<Expr> implied = new ArrayList<>();
    for (Expr term : terms) {
      if (side.containsAll(Exprs.references(term))) {
        continue;
      } else if (term instanceof Or or) {
        List<Expr> parts =
            Lists.map(
                or.children(),
                alternative ->
                    And.of(Lists.filter(And.termsOf(alternative), part -> isSafeFor(part, side))));
        if (!parts.contains(Literal.TRUE)) {
          implied.add(Simplification.apply(Or.of(parts)));
        }
      }
      Attribute column = testedColumn(term);
      for (Attribute equal : column == null ? List.<Attribute>of() : equalTo(column, equalities)) {
        if (side.contains(equal)) {
          implied.add(Exprs.substitute(term, Map.of(requireNonNull(column), equal)));
        }
      }
    }
    return implied;
  }

  private static boolean isSafeFor(Expr term, Set<Attribute> side) {
    return side.containsAll(Exprs.references(term))
        && Exprs.isDeterministic(term)
        && !Exprs.canFail(term);
  }

  /** The column that a term compares with constants, if that is all it does. */
  static @Nullable Attribute testedColumn(Expr term) {
    if (term instanceof Comparison comparison
        && comparison.right() instanceof Literal
        && comparison.kind() != Comparison.Kind.NULL_SAFE_EQUAL) {
      return comparison.left() instanceof Attribute column ? column : null;
    }
    return term instanceof InList in
            && in.value() instanceof Attribute column
            && Lists.all(in.options(), Literal.class::isInstance)
        ? column
        : null;
  }

  private static List<Attribute> equalTo(Attribute column, List<Expr> terms) {
    List<Attribute> equal = new ArrayList<>();
    for (Expr term : terms) {
      List<Attribute> pair = equatedColumns(term);
      if (pair.contains(column)) {
        equal.add(pair.get(1 - pair.indexOf(column)));
      }
    }
    return equal;
  }

  /** The two columns of {@code a = b}; none for any other term. */
  static List<Attribute> equatedColumns(Expr term) {
    return term instanceof Comparison comparison
            && comparison.kind() == Comparison.Kind.EQUAL
            && comparison.left() instanceof Attribute left
            && comparison.right() instanceof Attribute right
            && !left.equals(right)
        ? List.of(left, right)
        : List.of();
  }
}
