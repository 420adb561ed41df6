package io.spindle.sql.file.skip;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.InList;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Not;
import io.spindle.sql.expr.Or;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Vector;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the rows for which a condition may be true. */
public final class Skipping {
  private final Function<Attribute, @Nullable List<Zone>> zonesOf;

  /**
   * @param zonesOf ascending zones that cover all the rows, or null if nothing is known
   */
  public Skipping(Function<Attribute, @Nullable List<Zone>> zonesOf) {
    this.zonesOf = zonesOf;
  }

  /** Those of {@code rows} that may pass. */
  public RowRanges narrow(RowRanges rows, Expr condition) {
    return narrow(rows, condition, true);
  }

  /** Those of {@code rows} for which the condition may be {@code wanted}, and so not null. */
  private RowRanges narrow(RowRanges rows, Expr condition, boolean wanted) {
    if (rows.count() == 0) {
      return rows;
    } else if (condition instanceof Not not) {
      return narrow(rows, not.child(), !wanted);
    } else if (condition instanceof And || condition instanceof Or) {
      boolean needsAll = wanted == (condition instanceof And);
      RowRanges found = needsAll ? rows : new RowRanges();
      for (Expr term : condition.children()) {
        found = needsAll ? narrow(found, term, wanted) : found.union(narrow(rows, term, wanted));
      }
      return found;
    } else if (condition instanceof IsNull test && test.child() instanceof Attribute column) {
      return where(rows, column, wanted ? Zone::mayHaveNulls : Zone::mayHaveValues);
    } else if (condition instanceof Attribute flag) {
      return narrow(rows, Comparison.equal(flag, Literal.TRUE), wanted);
    } else if (condition instanceof Comparison test
        && test.left() instanceof Attribute column
        && test.right() instanceof Literal value) {
      boolean nullsMayPass =
          test.kind() == Comparison.Kind.NULL_SAFE_EQUAL && (!wanted || value.isNull());
      return nullsMayPass
          ? rows
          : where(
              rows,
              column,
              comparing(column, List.of(value), order -> test.kind().holds(order) == wanted));
    } else if (wanted
        && condition instanceof InList in
        && in.value() instanceof Attribute column
        && in.options().stream().allMatch(Literal.class::isInstance)) {
      return where(
          rows,
          column,
          comparing(
              column,
              in.options().stream().map(Literal.class::cast).toList(),
              order -> order == 0));
    }
    return rows;
  }

  /** Whether some value of a zone may compare with one of the constants in an accepted way. */
  private static Predicate<Zone> comparing(
      Attribute column, List<Literal> constants, IntPredicate accepts) {
    Ordering ordering = new Ordering(column.type());
    return zone -> {
      Vector min = zone.min();
      Vector max = zone.max();
      for (int i = 0; zone.mayHaveValues() && i < constants.size(); i++) {
        Vector constant = constants.get(i).value();
        int lowest = min == null ? -1 : Integer.signum(ordering.compare(min, 0, constant, 0));
        int highest = max == null ? 1 : Integer.signum(ordering.compare(max, 0, constant, 0));
        if (!constant.isNull(0)
            && (lowest > highest || IntStream.rangeClosed(lowest, highest).anyMatch(accepts))) {
          return true;
        }
      }
      return false;
    };
  }

  private RowRanges where(RowRanges rows, Attribute column, Predicate<Zone> mayPass) {
    List<Zone> zones = zonesOf.apply(column);
    if (zones == null) {
      return rows;
    }
    RowRanges passing = new RowRanges();
    for (Zone zone : zones) {
      if (mayPass.test(zone)) {
        passing.add(zone.from(), zone.to());
      }
    }
    return rows.intersect(passing);
  }
}
