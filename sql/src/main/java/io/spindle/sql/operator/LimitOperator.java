package io.spindle.sql.operator;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the rows from position {@code from} up to {@code to}, and reads no further. */
public record LimitOperator(long from, long to) implements Operator {
  @Override
  public Batches open(List<Batches> inputs, Execution execution) {
    return apply(inputs.get(0));
  }

  public Batches apply(Batches input) {
    return new Batches() {
      private long seen;

      @Override
      public @Nullable Batch next() {
        while (Math.max(seen, from) < to) {
          Batch batch = input.next();
          if (batch == null) {
            break;
          }
          long first = seen;
          seen += batch.size();
          if (seen > from) {
            return batch.slice(
                (int) Math.max(0, from - first), (int) Math.min(batch.size(), to - first));
          }
        }
        return null;
      }
    };
  }
}
