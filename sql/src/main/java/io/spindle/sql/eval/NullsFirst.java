package io.spindle.sql.eval;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Compiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Nulls;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.List;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the operands of a call whose result is null if any of them is. Spark stops at the first
 * null, so a later operand must not fail on that row. Operands run on whole batches as usual, and
 * only one that has failed runs again without those rows.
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
    return operands.size() > 1 && nullable > 0 && operands.stream().anyMatch(Exprs::canFail)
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
    return batch -> {
      Vector values;
      try {
        values = plain.evaluate(batch);
      } catch (RuntimeException e) {
        int[] needed = Selections.where(nullsSoFar(batch), false, batch.size());
        if (!(e instanceof SparkThrowable) || needed.length == batch.size()) {
          throw e;
        }
        values = evaluateFor(needed, plain, batch, expr.type());
      }
      batches[index] = batch;
      nulls[index] = values.nulls();
      return values;
    };
  }

  private boolean @Nullable [] nullsSoFar(Batch batch) {
    boolean[] union = null;
    for (int i = 0; i < batches.length; i++) {
      union = batches[i] == batch ? Nulls.union(union, nulls[i], batch.size()) : union;
    }
    return union;
  }

  private static Vector evaluateFor(int[] rows, Evaluator operand, Batch batch, DataType type) {
    if (rows.length == 0) {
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
