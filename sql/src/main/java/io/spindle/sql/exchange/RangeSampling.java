package io.spindle.sql.exchange;

import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.lineage.Planning;
import io.spindle.pipeline.Sink;
import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.operator.sort.RowOrder;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BatchCodec;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.StructBuilder;
import io.spindle.task.TaskScope;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/** Chooses the bounds of range partitions from an even sample of an exchange's keys. */
public final class RangeSampling {
  private static final int SAMPLES_PER_PARTITION = 200;
  private static final int MAX_SAMPLES = 1 << 19;

  private RangeSampling() {}

  /**
   * @param rows reads all of {@code stored}
   */
  public static Partitioning.Range choose(
      Exchange stored, Node<Batch> rows, List<SortKey> keys, int count, QueryContext context) {
    long step =
        Math.max(1, stored.rows() / Math.min(MAX_SAMPLES, (long) SAMPLES_PER_PARTITION * count));
    StructBuilder samples = new StructBuilder(Lists.map(keys, key -> key.expr().type()), 0);
    List<byte[]> encoded =
        context.application().jobs().runAll(rows, new Sampler(stored.columns(), keys, step));
    BatchCodec.fromBytes(encoded.iterator()).forEach(samples::addAll);
    Batch all = samples.buildBatch();
    RowOrder order = new RowOrder(keys);
    int[] sorted = order.sort(all);
    int[] bounds = new int[count];
    int found = 0;
    for (int i = 1; i < count && sorted.length > 0; i++) {
      int candidate = sorted[(int) (((long) i * sorted.length - 1) / count)];
      if (found == 0 || order.compare(all, bounds[found - 1], all, candidate) < 0) {
        bounds[found++] = candidate;
      }
    }
    return new Partitioning.Range(
        keys, BatchCodec.toBytes(all.gather(Selections.trim(bounds, found))), found + 1);
  }

  private record Sampler(List<Attribute> columns, List<SortKey> keys, long step)
      implements Planning, PartitionAction<Batch, byte[]> {
    @Override
    public void run(Node<Batch> node, int partition, TaskScope task, Sink<byte[]> results)
        throws Exception {
      UnaryOperator<Batch> keysOf =
          new RowOrder(keys).keysFor(new ExprCompiler(columns, partition));
      SplittableRandom random = new SplittableRandom(partition);
      long next = random.nextLong(step);
      for (Iterator<Batch> batches = node.iterator(partition, task); batches.hasNext(); ) {
        Batch batch = batches.next();
        int[] rows = new int[next < batch.size() ? batch.size() : 0];
        int count = 0;
        // The gaps vary, so that periodic data cannot fall in step with them.
        for (; next < batch.size(); next += 1 + random.nextLong(2 * step - 1)) {
          rows[count++] = (int) next;
        }
        next -= batch.size();
        if (count > 0) {
          results.accept(
              BatchCodec.toBytes(keysOf.apply(batch.select(Selections.trim(rows, count)))));
        }
      }
    }
  }
}
