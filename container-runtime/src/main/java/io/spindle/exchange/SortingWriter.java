package io.spindle.exchange;

import io.spindle.codec.ByteWriter;
import io.spindle.spill.FrameWriter;
import io.spindle.spill.PartitionedSpill;
import io.spindle.task.MemoryAccount;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * For many reduce partitions, where a buffer each would cost too much: records are encoded into one
 * page, and sorted by partition when it is spilled or committed.
 */
final class SortingWriter extends MapOutputWriter {
  private static final int MAX_PAGE_SIZE = 64 << 20;
  private static final int FIRST_PAGE_SIZE = 4 << 10;

  private final int partitionCount;
  private final MemoryAccount memory;
  private final PartitionedSpill spilled;
  private final ByteWriter page = new ByteWriter(FIRST_PAGE_SIZE);
  private int[] partitions = new int[256];

  /** Record i lies from offsets[i] to offsets[i + 1]. */
  private int[] offsets = new int[partitions.length + 1];

  private int records;
  private int pageLimit = FIRST_PAGE_SIZE / 2;
  private PartitionedSpill.@Nullable Source lastRun;

  SortingWriter(Target target) {
    super(target);
    this.partitionCount = target.partitionCount();
    this.memory = target.task().services().openMemoryAccount();
    this.spilled = new PartitionedSpill(target.task(), partitionCount);
  }

  @Override
  public ByteWriter beginRecord(int partition) {
    partitions[records] = partition;
    return page;
  }

  @Override
  public void endRecord() {
    count(page, offsets[records], partitions[records]);
    offsets[++records] = page.position();
    if (records == partitions.length || page.position() >= pageLimit) {
      growOrSpill();
    }
  }

  private void growOrSpill() {
    int slots = records == partitions.length ? 2 * records : partitions.length;
    long size = page.position() >= pageLimit ? 2L * page.array().length : page.array().length;
    if (size <= MAX_PAGE_SIZE && memory.tryHold(size + page.array().length + 12L * slots)) {
      page.ensureCapacity((int) size);
      partitions = Arrays.copyOf(partitions, slots);
      offsets = Arrays.copyOf(offsets, slots + 1);
      pageLimit = (int) (size - size / 16);
    } else {
      spilled.append(sort());
      records = 0;
      page.position(0);
    }
  }

  /** A counting sort, which keeps each partition's records in the order they came. */
  private PartitionedSpill.Source sort() {
    int[] starts = new int[partitionCount + 2];
    for (int record = 0; record < records; record++) {
      starts[partitions[record] + 2]++;
    }
    for (int i = 2; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    int[] order = new int[records];
    for (int record = 0; record < records; record++) {
      order[starts[partitions[record] + 1]++] = record;
    }
    return (partition, out) -> {
      for (int i = starts[partition]; i < starts[partition + 1]; i++) {
        int from = offsets[order[i]];
        out.records().write(page.array(), from, offsets[order[i] + 1] - from);
        out.endRecord();
      }
    };
  }

  @Override
  void writePartition(int partition, FrameWriter out) throws IOException {
    if (lastRun == null) {
      lastRun = sort();
    }
    spilled.copy(partition, out);
    lastRun.write(partition, out);
  }
}
