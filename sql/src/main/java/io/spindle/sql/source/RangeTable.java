package io.spindle.sql.source;

import io.spindle.lineage.Node;
import io.spindle.lineage.SourceNode;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import io.spindle.task.TaskScope;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * The longs from {@code start} up to {@code end}, in a column named id.
 *
 * @param partitions 0 for one per task slot
 */
public record RangeTable(long start, long end, long step, int partitions) implements Table {
  public RangeTable {
    if (step == 0) {
      throw new IllegalArgumentException("The step of a range cannot be 0.");
    }
  }

  @Override
  public String describe() {
    return "range(%d, %d, %d)".formatted(start, end, step);
  }

  @Override
  public StructType schema() {
    return new StructType().add("id", DataTypes.LongType, false);
  }

  private BigInteger length() {
    BigInteger span = BigInteger.valueOf(end).subtract(BigInteger.valueOf(start));
    return new BigDecimal(span)
        .divide(BigDecimal.valueOf(step), RoundingMode.CEILING)
        .toBigInteger()
        .max(BigInteger.ZERO);
  }

  @Override
  public TableStatistics statistics(ScanRequest request, QueryContext context) {
    double rows = length().doubleValue();
    ColumnStatistics id =
        new ColumnStatistics(
            (double) Math.min(start, end), (double) Math.max(start, end), rows, 0, 8);
    return new TableStatistics(rows, Collections.nCopies(request.columns().size(), id));
  }

  @Override
  public Node<Batch> scan(ScanRequest request, QueryContext context) {
    return new Numbers(this, request.columns().size(), context);
  }

  private static final class Numbers extends SourceNode<Batch> {
    private final long start;
    private final long step;
    private final BigInteger length;
    private final int count;
    private final int width;
    private final int batchSize;

    Numbers(RangeTable range, int width, QueryContext context) {
      super(context.application().ids(), null);
      this.start = range.start;
      this.step = range.step;
      this.length = range.length();
      this.count = range.partitions > 0 ? range.partitions : context.slots();
      this.width = width;
      this.batchSize = context.batchSize();
    }

    @Override
    protected int countPartitions() {
      return count;
    }

    @Override
    public List<?> describe(int partition) {
      return List.of();
    }

    /** As an unsigned number, since a range may have more values than a long can count. */
    private long firstIndexOf(int partition) {
      return length
          .multiply(BigInteger.valueOf(partition))
          .divide(BigInteger.valueOf(count))
          .longValue();
    }

    @Override
    protected Iterator<Batch> compute(int partition, TaskScope task) {
      long limit = firstIndexOf(partition + 1);
      return new Batches() {
        private long index = firstIndexOf(partition);

        @Override
        public @Nullable Batch next() {
          int size =
              Long.compareUnsigned(limit - index, batchSize) < 0
                  ? (int) (limit - index)
                  : batchSize;
          long first = start + index * step;
          index += size;
          return size == 0
              ? null
              : Batch.lazy(size, width, (column, rows) -> numbers(first, size, rows));
        }
      }.iterator();
    }

    private Vector numbers(long first, int size, int @Nullable [] rows) {
      long[] values = new long[rows == null ? size : rows.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = first + step * (rows == null ? i : rows[i]);
      }
      return FixedVector.of(values);
    }
  }
}
