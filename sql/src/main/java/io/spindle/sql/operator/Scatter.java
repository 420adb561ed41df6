package io.spindle.sql.operator;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.StructBuilder;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/**
 * Splits batches by partition. It gathers rows first if the pieces would otherwise be too small to
 * be worth encoding. The pieces depend on the input alone, never on free memory.
 */
public final class Scatter {
  private static final long MIN_BUFFER_BYTES = 2 << 20;
  private static final long MAX_BUFFER_BYTES = 16 << 20;
  private static final long BUFFER_BYTES_PER_PARTITION = 32 << 10;

  private final List<DataType> types;
  private final int partitionCount;
  private final int batchSize;
  private final long bufferLimit;
  private final Target target;
  private StructBuilder buffer;
  private int[] bufferPartitions = new int[0];

  /** Takes the pieces. Each partition gets its rows in the order in which they came. */
  @FunctionalInterface
  public interface Target {
    void accept(int partition, Batch piece);
  }

  public Scatter(List<DataType> types, int partitionCount, int batchSize, Target target) {
    this.types = types;
    this.partitionCount = partitionCount;
    this.batchSize = batchSize;
    this.bufferLimit =
        Math.max(
            MIN_BUFFER_BYTES,
            Math.min(MAX_BUFFER_BYTES, BUFFER_BYTES_PER_PARTITION * partitionCount));
    this.target = target;
    this.buffer = new StructBuilder(types, 0);
  }

  /** The most memory that it holds. */
  public long bytes() {
    return bufferLimit;
  }

  public void add(Batch batch, int[] partitions) {
    if (batch.size() / partitionCount >= (batchSize + 7) / 8) {
      flush();
      split(batch, partitions);
      return;
    }
    int before = buffer.size();
    buffer.addAll(batch);
    if (buffer.size() > bufferPartitions.length) {
      bufferPartitions = Arrays.copyOf(bufferPartitions, 2 * buffer.size());
    }
    System.arraycopy(partitions, 0, bufferPartitions, before, batch.size());
    if (buffer.size() / partitionCount >= (3 * batchSize + 3) / 4
        || buffer.bytes() >= bufferLimit) {
      flush();
    }
  }

  public void flush() {
    if (buffer.size() > 0) {
      Batch buffered = buffer.buildBatch();
      buffer = new StructBuilder(types, buffer.bytes() < bufferLimit ? buffered.size() : 0);
      split(buffered, bufferPartitions);
    }
  }

  private void split(Batch batch, int[] partitions) {
    if (partitionCount == 1) {
      Batches.slices(batch, batchSize).forEach(piece -> target.accept(0, piece));
      return;
    }
    int[] next = new int[partitionCount + 1];
    for (int row = 0; row < batch.size(); row++) {
      next[partitions[row] + 1]++;
    }
    for (int partition = 1; partition < partitionCount; partition++) {
      next[partition] += next[partition - 1];
    }
    int[] order = new int[batch.size()];
    for (int row = 0; row < order.length; row++) {
      order[next[partitions[row]]++] = row;
    }
    Batch loaded = batch.load();
    for (int partition = 0, from = 0; partition < partitionCount; partition++) {
      while (from < next[partition]) {
        int to = Math.min(from + batchSize, next[partition]);
        target.accept(partition, loaded.select(Arrays.copyOfRange(order, from, to)));
        from = to;
      }
    }
  }
}
