package io.spindle.sql.operator;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.StructBuilder;
import io.spindle.task.MemoryAccount;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** Collects rows within a memory account, and gives them back as one batch. */
public final class RowBuffer {
  private final List<DataType> types;
  private final MemoryAccount memory;
  private final int workingBytesPerRow;
  private final int batchSize;
  private StructBuilder rows;

  /**
   * @param workingBytesPerRow what the caller will need for each row once it has them all
   */
  public RowBuffer(List<DataType> types, int workingBytesPerRow, Execution execution) {
    this.types = types;
    this.memory = execution.openMemory();
    this.workingBytesPerRow = workingBytesPerRow;
    this.batchSize = execution.batchSize();
    this.rows = new StructBuilder(types, 0);
  }

  /** Adds a batch, and returns whether there is room for more. */
  public boolean add(Batch batch) {
    rows.addAll(batch);
    // The extra half is for the copy that the next growth makes.
    return memory.tryHold(
        rows.bytes() + rows.bytes() / 2 + (long) workingBytesPerRow * rows.size());
  }

  /** Adds batches until there is no room, and returns the first that was not added, if any. */
  public @Nullable Batch fill(Batches input) {
    Batch batch = input.next();
    for (boolean room = true; room && batch != null; batch = input.next()) {
      room = add(batch);
    }
    return batch;
  }

  public int size() {
    return rows.size();
  }

  /** Hands over the rows and starts again. Their memory stays counted until {@link #release}. */
  public Batch take() {
    Batch all = rows.buildBatch();
    rows = new StructBuilder(types, 0);
    return all;
  }

  /**
   * Undoes a {@link #fill} that has left a batch over: the whole input again, freeing the memory.
   */
  public Batches drainBefore(Batch leftOver, Batches rest) {
    Deque<Batches> streams = new ArrayDeque<>();
    streams.add(Batches.slices(take(), batchSize));
    streams.add(Batches.deferred(this::release));
    streams.add(Batches.slices(leftOver, batchSize));
    streams.add(rest);
    return Batches.concat(streams::poll);
  }

  /** An empty stream that gives the memory back, to follow the last one that needs it. */
  public Batches release() {
    memory.shrinkTo(0);
    return Batches.empty();
  }
}
