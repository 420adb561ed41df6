package io.spindle.sql.eval;

import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Comparison.Kind;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Ordering;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The kernels of comparisons. Their loops count with arithmetic, as a branch would be mispredicted.
 */
final class Comparisons {
  private Comparisons() {}

  static Evaluator compile(Comparison comparison, Compiler compiler) {
    if (comparison.kind() == Kind.NULL_SAFE_EQUAL) {
      return nullSafe(comparison, compiler);
    }
    Between range = Between.of(comparison);
    return range != null ? range.compile(compiler) : new General(comparison, compiler);
  }

  /** Compiles the terms of a conjunction, with neighbouring bounds on one value as one test. */
  static Evaluator[] compileTerms(List<Expr> terms, Compiler compiler) {
    List<Evaluator> compiled = new ArrayList<>();
    for (int i = 0; i < terms.size(); i++) {
      Between first = Between.of(terms.get(i));
      Between second = i + 1 < terms.size() ? Between.of(terms.get(i + 1)) : null;
      if (first != null
          && second != null
          && first.value.equals(second.value)
          && Exprs.isDeterministic(first.value)) {
        long min = Math.max(first.min, second.min);
        long max = Math.min(first.max, second.max);
        compiled.add(new Between(first.value, min, max).compile(compiler));
        i++;
      } else {
        compiled.add(compiler.compile(terms.get(i)));
      }
    }
    return compiled.toArray(Evaluator[]::new);
  }

  private static Evaluator nullSafe(Comparison comparison, Compiler compiler) {
    Evaluator left = compiler.compile(comparison.left());
    Evaluator right = compiler.compile(comparison.right());
    Ordering ordering = new Ordering(comparison.left().type());
    return batch -> {
      Vector a = left.evaluate(batch);
      Vector b = right.evaluate(batch);
      long[] truth = new long[batch.size()];
      for (int row = 0; row < truth.length; row++) {
        truth[row] = ordering.compare(a, row, b, row) == 0 ? 1 : 0;
      }
      return FixedVector.of(truth);
    };
  }

  /** A value that fits in a long, between constants that are both included. */
  private record Between(Expr value, long min, long max) {
    static @Nullable Between of(Expr condition) {
      if (!(condition instanceof Comparison comparison
          && comparison.right() instanceof Literal literal
          && Layout.fitsLong(comparison.left().type())
          && !literal.isNull()
          && literal.value().asFixed().high() == null)) {
        return null;
      }
      Expr value = comparison.left();
      long bound = literal.longValue();
      return switch (comparison.kind()) {
        case EQUAL -> new Between(value, bound, bound);
        case AT_MOST -> new Between(value, Long.MIN_VALUE, bound);
        case AT_LEAST -> new Between(value, bound, Long.MAX_VALUE);
        case LESS -> bound == Long.MIN_VALUE ? null : new Between(value, Long.MIN_VALUE, bound - 1);
        case GREATER ->
            bound == Long.MAX_VALUE ? null : new Between(value, bound + 1, Long.MAX_VALUE);
        default -> null;
      };
    }

    Evaluator compile(Compiler compiler) {
      return new RowTest(compiler.compile(value)) {
        @Override
        int test(Vector[] operands, int[] rows) {
          return min > max
              ? 0
              : selectBetween(operands[0].asFixed().values(), min, max - min, rows);
        }
      };
    }
  }

  private static int selectBetween(long[] values, long min, long span, int[] rows) {
    int kept = 0;
    for (int row = 0; row < rows.length; row++) {
      long offset = values[row] - min;
      rows[kept] = row;
      // The borrow of span - offset says whether offset is the greater, both taken as unsigned.
      kept += 1 - (int) (((~span & offset) | (~(span ^ offset) & (span - offset))) >>> 63);
    }
    return kept;
  }

  private static final class General extends RowTest {
    private final Kind kind;
    private final Layout layout;
    private final Ordering ordering;

    General(Comparison comparison, Compiler compiler) {
      super(compiler.compile(comparison.left()), compiler.compile(comparison.right()));
      kind = comparison.kind();
      layout = Layout.of(comparison.left().type());
      ordering = new Ordering(comparison.left().type());
    }

    @Override
    int test(Vector[] operands, int[] rows) {
      Vector left = operands[0];
      Vector right = operands[1];
      if (left instanceof FixedVector a
          && right instanceof FixedVector b
          && a.high() == null
          && b.high() == null) {
        return testLongs(ordered(a), ordered(b), rows);
      } else if (layout == Layout.BYTES && (kind == Kind.EQUAL || kind == Kind.NOT_EQUAL)) {
        return testBytes(left.asBytes(), right.asBytes(), kind == Kind.EQUAL, rows);
      }
      int kept = 0;
      for (int row = 0; row < rows.length; row++) {
        rows[kept] = row;
        kept += kind.holds(ordering.compare(left, row, right, row)) ? 1 : 0;
      }
      return kept;
    }

    private long[] ordered(FixedVector vector) {
      return layout == Layout.FLOATING ? Ordering.orderedDoubles(vector) : vector.values();
    }

    private int testLongs(long[] a, long[] b, int[] rows) {
      return switch (kind) {
        case LESS -> selectLess(a, b, 0, rows);
        case AT_LEAST -> selectLess(a, b, 1, rows);
        case GREATER -> selectLess(b, a, 0, rows);
        case AT_MOST -> selectLess(b, a, 1, rows);
        case NOT_EQUAL -> selectDifferent(a, b, 0, rows);
        case EQUAL, NULL_SAFE_EQUAL -> selectDifferent(a, b, 1, rows);
      };
    }
  }

  private static int selectLess(long[] a, long[] b, int negate, int[] rows) {
    int kept = 0;
    for (int row = 0; row < rows.length; row++) {
      rows[kept] = row;
      kept += Ordering.less(a[row], b[row]) ^ negate;
    }
    return kept;
  }

  private static int selectDifferent(long[] a, long[] b, int negate, int[] rows) {
    int kept = 0;
    for (int row = 0; row < rows.length; row++) {
      long difference = a[row] ^ b[row];
      rows[kept] = row;
      kept += (int) ((difference | -difference) >>> 63) ^ negate;
    }
    return kept;
  }

  private static int testBytes(BytesVector a, BytesVector b, boolean equal, int[] rows) {
    int kept = 0;
    for (int row = 0; row < rows.length; row++) {
      rows[kept] = row;
      kept += Equality.equalBytes(a, row, b, row) == equal ? 1 : 0;
    }
    return kept;
  }
}
