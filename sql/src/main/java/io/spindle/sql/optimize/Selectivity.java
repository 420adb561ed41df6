package io.spindle.sql.optimize;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.InList;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Not;
import io.spindle.sql.expr.Or;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Guesses what share of rows a condition keeps. */
public final class Selectivity {
  private static final double UNKNOWN_TEST = 0.2;
  private static final double UNKNOWN_INEQUALITY = 0.4;
  private static final double UNKNOWN_NULLS = 0.1;

  /** A column without a count of its values is compared with a constant because it has few. */
  private static final double LEAST_BLIND_EQUALITY = 0.02;

  private Selectivity() {}

  static Estimate filter(Estimate input, List<Expr> terms) {
    Map<Attribute, ColumnEstimate> columns = new HashMap<>(input.columns());
    double rows = input.rows();
    for (List<Expr> group : byColumn(terms)) {
      double share = ofGroup(group, input);
      Attribute column = Implications.testedColumn(group.get(0));
      rows *= share;
      if (column != null && columns.containsKey(column)) {
        columns.put(column, input.of(column).narrowed(share));
      }
    }
    return new Estimate(rows, columns);
  }

  /** The terms, with those that compare one column with constants brought together. */
  public static List<List<Expr>> byColumn(List<Expr> terms) {
    Map<Object, List<Expr>> groups = new LinkedHashMap<>();
    for (Expr term : terms) {
      Attribute column = Implications.testedColumn(term);
      groups
          .computeIfAbsent(column != null ? column : new Object(), unused -> new ArrayList<>())
          .add(term);
    }
    return new ArrayList<>(groups.values());
  }

  /** For one of the groups that {@link #byColumn} makes. */
  public static double ofGroup(List<Expr> terms, Estimate input) {
    double share = 1;
    double below = 1;
    double above = 1;
    for (Expr term : terms) {
      double fraction =
          term instanceof Comparison comparison ? fractionBelow(comparison, input) : Double.NaN;
      if (Double.isNaN(fraction)) {
        share *= of(term, input);
      } else if (((Comparison) term).kind().holds(-1)) {
        below = Math.min(below, fraction);
      } else {
        above = Math.min(above, 1 - fraction);
      }
    }
    return share * Math.max(below + above - 1, below == 1 && above == 1 ? 1 : 1e-3);
  }

  /** Where an inequality's constant lies in its column's range; NaN for anything else. */
  private static double fractionBelow(Comparison comparison, Estimate input) {
    Comparison.Kind kind = comparison.kind();
    if (kind.holds(-1) == kind.holds(1)
        || !(comparison.right() instanceof Literal literal
            && literal.value() instanceof FixedVector bound)) {
      return Double.NaN;
    }
    ColumnStatistics column = input.of(comparison.left()).statistics();
    boolean floating = Layout.of(literal.type()) == Layout.FLOATING;
    double value =
        floating ? bound.doubleAt(0) : bound.get(0) + (kind.holds(0) == kind.holds(-1) ? 1.0 : 0);
    return Math.max(
        0,
        Math.min(1, (value - column.min()) / (column.max() - column.min() + (floating ? 0 : 1))));
  }

  private static double of(Expr condition, Estimate input) {
    if (condition instanceof And and) {
      double share = 1;
      for (List<Expr> group : byColumn(and.children())) {
        share *= ofGroup(group, input);
      }
      return share;
    } else if (condition instanceof Or or) {
      double dropped = 1;
      for (Expr term : or.children()) {
        dropped *= 1 - ofGroup(List.of(term), input);
      }
      return 1 - dropped;
    } else if (condition instanceof Not not) {
      return Math.max(0.05, 1 - of(not.child(), input));
    } else if (condition instanceof IsNull test) {
      double nulls = input.of(test.child()).statistics().nullFraction();
      return Double.isNaN(nulls) || nulls == 0 ? UNKNOWN_NULLS : nulls;
    } else if (condition instanceof InList in) {
      return Math.min(1, in.options().size() * ofEquality(in.value(), input));
    } else if (condition instanceof Comparison comparison) {
      Comparison.Kind kind = comparison.kind();
      double equal = ofEquality(comparison.left(), input);
      return kind.holds(-1) != kind.holds(1)
          ? UNKNOWN_INEQUALITY
          : kind.holds(0) ? equal : Math.max(0.5, 1 - equal);
    }
    Expr original = EarlyTest.original(condition);
    return original == condition ? UNKNOWN_TEST : of(original, input);
  }

  private static double ofEquality(Expr value, Estimate input) {
    ColumnEstimate column = input.of(value);
    boolean blind =
        Double.isNaN(column.statistics().distinct()) && Double.isNaN(column.statistics().min());
    return Math.max(1 / column.domain(), blind ? LEAST_BLIND_EQUALITY : 0);
  }
}
