package io.spindle.sql.operator;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Repeats each row beside the position and value of each of its elements. */
public record ExplodeOperator(List<Attribute> columns, Expr collection, boolean outer)
    implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    Evaluator evaluator = execution.compiler(columns).compile(collection);
    return inputs
        .get(0)
        .flatMap(
            batch ->
                new Elements(
                    batch, (ArrayVector) evaluator.evaluate(batch), execution.batchSize()));
  }

  private final class Elements implements Batches {
    private final Batch batch;
    private final ArrayVector arrays;
    private final int batchSize;
    private int row;
    private int position;

    Elements(Batch batch, ArrayVector arrays, int batchSize) {
      this.batch = batch;
      this.arrays = arrays;
      this.batchSize = batchSize;
    }

    @Override
    public @Nullable Batch next() {
      int[] rows = new int[batchSize];
      int[] elements = new int[batchSize];
      long[] positions = new long[batchSize];
      int count = 0;
      while (count < batchSize && row < batch.size()) {
        int length = arrays.lengthAt(row);
        if (length > 0 || outer) {
          rows[count] = row;
          positions[count] = position;
          elements[count++] = length > 0 ? arrays.starts()[row] + position : -1;
        }
        if (++position >= length) {
          position = 0;
          row++;
        }
      }
      return count == 0
          ? null
          : output(Selections.trim(rows, count), Selections.trim(elements, count), positions);
    }

    private Batch output(int[] rows, int[] elements, long[] positions) {
      boolean[] empty = outer ? new boolean[rows.length] : null;
      for (int i = 0; empty != null && i < empty.length; i++) {
        empty[i] = elements[i] < 0;
      }
      Vector all =
          arrays.elements().size() > 0
              ? arrays.elements()
              : Vector.ofNulls(Layout.elementOf(collection.type()), 1);
      Vector values = outer ? all.gatherOrNull(elements) : all.gather(elements);
      return batch
          .repeat(rows)
          .beside(Batch.of(rows.length, new FixedVector(rows.length, positions, empty), values));
    }
  }
}
