package io.spindle.sql.operator;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.Hashing;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Vector;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/** Evaluates the keys that rows are grouped, joined or partitioned by, ready to hash. */
public final class Keys {
  private final List<DataType> types;
  private final Evaluator[] evaluators;

  public Keys(List<? extends Expr> keys, ExprCompiler compiler) {
    types = Exprs.types(keys);
    evaluators = compiler.compileAll(keys);
  }

  public List<DataType> types() {
    return types;
  }

  public Batch of(Batch batch) {
    Vector[] keys = new Vector[evaluators.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = Equality.normalize(evaluators[i].evaluate(batch), types.get(i));
    }
    return Batch.of(batch.size(), keys);
  }

  /**
   * Spreads keys over partitions, by other bits than a {@link KeyTable} uses.
   *
   * @param round keys that met in one round are spread anew in another
   */
  public static int[] partitionsOf(Batch keys, int partitionCount, int round) {
    long[] hashes = Hashing.of(keys.columns(), keys.size());
    int[] partitions = new int[hashes.length];
    for (int row = 0; row < hashes.length; row++) {
      long hash = round == 0 ? hashes[row] : Hashing.mix(hashes[row] + round);
      partitions[row] = (int) (((hash & 0xFFFFFFFFL) * partitionCount) >>> 32);
    }
    return partitions;
  }
}
