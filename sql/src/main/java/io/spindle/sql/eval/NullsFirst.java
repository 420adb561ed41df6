package io.spindle.sql.eval;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the operands of a call whose result is null if any of them is. Spark stops at the first
 * null, so a later operand must not fail on that row. Operands run on whole batches as usual, and
 * only one that has failed runs again without those rows. A random operand or a user's function
 * never sees them.
 */
final class NullsFirst implements Compiler {
  private final Compiler compiler;
  private final List<Expr> operands;
  private final @Nullable Batch[] batches;
  private final boolean[] @Nullable [] nulls;

  private NullsFirst(Compiler compiler, List<Expr> operands) {
    this.compiler = compiler;
    this.operands = operands;
    this.batches = new Batch[operands.size()];
    this.nulls = new boolean[operands.size()][];
  }

  static Compiler of(Compiler compiler, List<Expr> operands) {
    long nullable = operands.stream().filter(Expr::nullable).count();
    return operands.size() > 1
            && nullable > 0
            && Lists.any(operands, operand -> Exprs.canFail(operand) || !Exprs.isPure(operand))
        ? new NullsFirst(compiler, operands)
        : compiler;
  }

  @Override
  public Evaluator compile(Expr expr) {
    Evaluator plain = compiler.compile(expr);
    int index = operands.indexOf(expr);
    if (index < 0) {
      return plain;
    }
    boolean isPure = Exprs.isPure(expr);
    return batch -> {
      Vector values =
          isPure
              ? evaluateHopefully(plain, batch, expr.type())
              : evaluateFor(neededRows(batch), plain, batch, expr.type());
      batches[index] = batch;
      nulls[index] = values.nulls();
      return values;
    };
  }

  private Vector evaluateHopefully(Evaluator operand, Batch batch, DataType type) {
    try {
      return operand.evaluate(batch);
    } catch (RuntimeException e) {
      int[] needed = neededRows(batch);
      if (!SqlErrors.isOfValue(e) || needed.length == batch.size()) {
        throw e;
      }
      return evaluateFor(needed, operand, batch, type);
    }
  }

  /** The rows for which no operand so far is null. */
  private int[] neededRows(Batch batch) {
    boolean[] union = null;
    for (int i = 0; i < batches.length; i++) {
      union = batches[i] == batch ? Nulls.union(union, nulls[i], batch.size()) : union;
    }
    return Selections.where(union, false, batch.size());
  }

  private static Vector evaluateFor(int[] rows, Evaluator operand, Batch batch, DataType type) {
    if (rows.length == batch.size()) {
      return operand.evaluate(batch);
    } else if (rows.length == 0) {
      return Vector.ofNulls(type, batch.size());
    }
    int[] places = Selections.repeat(-1, batch.size());
    for (int i = 0; i < rows.length; i++) {
      places[rows[i]] = i;
    }
    return operand.evaluate(batch.select(rows)).gatherOrNull(places);
  }

  @Override
  public Compiler extendedWith(List<Attribute> more) {
    return compiler.extendedWith(more);
  }

  @Override
  public int partition() {
    return compiler.partition();
  }
}
