package io.spindle.sql.exchange;

import io.spindle.codec.ByteReader;
import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.function.hash.Hashes;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.operator.sort.PrefixedKeys;
import io.spindle.sql.operator.sort.RowOrder;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BatchCodec;
import io.spindle.sql.vector.Hashing;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Which reduce partition each row goes to. */
public sealed interface Partitioning extends Serializable {
  int count();

  /** Keys whose equal values all go to one partition; perhaps none. */
  default List<Expr> groupedBy() {
    return this instanceof Hash hash
        ? hash.keys()
        : this instanceof Placed placed ? placed.keys() : List.of();
  }

  /** For one map task, what gives the partition of each row of a batch. */
  Function<Batch, int[]> open(ExprCompiler compiler);

  /** Leaves rows together, to be read whole or map task by map task. */
  record Single() implements Partitioning {
    @Override
    public int count() {
      return 1;
    }

    @Override
    public Function<Batch, int[]> open(ExprCompiler compiler) {
      return batch -> new int[batch.size()];
    }
  }

  /** Brings equal keys together. */
  record Hash(List<Expr> keys, int count) implements Partitioning {
    @Override
    public Function<Batch, int[]> open(ExprCompiler compiler) {
      Keys evaluator = new Keys(keys, compiler);
      return batch -> Keys.partitionsOf(evaluator.of(batch), count, 0);
    }
  }

  /** Puts each key where Spark does, for programs that say how many partitions they want. */
  record Placed(List<Expr> keys, int count) implements Partitioning {
    @Override
    public Function<Batch, int[]> open(ExprCompiler compiler) {
      Keys evaluator = new Keys(keys, compiler);
      return batch ->
          Arrays.stream(Hashes.murmur3(evaluator.of(batch).columns(), evaluator.types()))
              .mapToInt(hash -> Math.floorMod(hash, count))
              .toArray();
    }
  }

  /**
   * Deals rows out in turn. A repeated task deals the same, as its input comes in the same order.
   */
  record RoundRobin(int count) implements Partitioning {
    @Override
    public Function<Batch, int[]> open(ExprCompiler compiler) {
      int[] next = {Math.floorMod(Hashing.mix(compiler.partition()), count)};
      return batch -> {
        int[] partitions = new int[batch.size()];
        for (int row = 0; row < partitions.length; row++) {
          partitions[row] = next[0];
          next[0] = next[0] + 1 == count ? 0 : next[0] + 1;
        }
        return partitions;
      };
    }
  }

  /**
   * Gives each partition a range of keys, in order.
   *
   * @param bounds an encoded batch with the greatest keys of every partition but the last
   */
  record Range(List<SortKey> keys, byte[] bounds, int count) implements Partitioning {
    @Override
    public Function<Batch, int[]> open(ExprCompiler compiler) {
      RowOrder order = new RowOrder(keys);
      UnaryOperator<Batch> keysOf = order.keysFor(compiler);
      PrefixedKeys limits = new PrefixedKeys(order, BatchCodec.read(new ByteReader(bounds)).load());
      return batch -> {
        PrefixedKeys rows = new PrefixedKeys(order, keysOf.apply(batch));
        int[] partitions = new int[batch.size()];
        for (int row = 0; row < partitions.length; row++) {
          partitions[row] = limits.endOf(0, limits.size(), rows, row, false);
        }
        return partitions;
      };
    }
  }
}
