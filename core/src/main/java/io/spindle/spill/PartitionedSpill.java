package io.spindle.spill;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.Frames;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spilled runs of partitioned records. Merging is just reading a partition's part of each run. */
public final class PartitionedSpill implements AutoCloseable {
  private final TaskScope task;
  private final int partitionCount;
  private final List<long[]> runs = new ArrayList<>();
  private @Nullable SpillFile file;

  public PartitionedSpill(TaskScope task, int partitionCount) {
    this.task = task;
    this.partitionCount = partitionCount;
  }

  public void append(Source run) {
    if (file == null) {
      file = task.closeAtEnd(new SpillFile(task.services().executor()));
    }
    FrameWriter out = file.writer();
    long[] offsets = new long[partitionCount + 1];
    offsets[0] = out.endFrame();
    for (int partition = 0; partition < partitionCount; partition++) {
      run.write(partition, out);
      offsets[partition + 1] = out.endFrame();
    }
    file.flush(task.metrics());
    runs.add(offsets);
  }

  /** A partition's records in the runs so far, oldest first. */
  public Frames read(int partition) {
    List<Frames> parts = new ArrayList<>();
    for (long[] offsets : runs) {
      if (offsets[partition] < offsets[partition + 1]) {
        parts.add(requireNonNull(file).read(offsets[partition], offsets[partition + 1]));
      }
    }
    return Frames.concat(parts);
  }

  public void copy(int partition, FrameWriter target) throws IOException {
    for (long[] offsets : runs) {
      requireNonNull(file).copy(offsets[partition], offsets[partition + 1], target);
    }
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }

  /** Writes the records in memory; it is called for each partition in turn. */
  @FunctionalInterface
  public interface Source {
    void write(int partition, FrameWriter out);
  }
}
