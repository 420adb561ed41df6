package io.spindle.exchange;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteWriter;
import io.spindle.spill.Buckets;
import io.spindle.spill.FrameWriter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** For few reduce partitions: each record is encoded straight into its partition's buffer. */
final class BucketedWriter extends MapOutputWriter {
  private final Buckets buckets;
  private @Nullable ByteWriter open;
  private int partition;
  private int start;

  BucketedWriter(Target target) {
    super(target);
    this.buckets = new Buckets(target.task(), target.partitionCount());
  }

  @Override
  public ByteWriter beginRecord(int partition) {
    ByteWriter bucket = buckets.beginRecord(partition);
    this.open = bucket;
    this.partition = partition;
    this.start = bucket.position();
    return bucket;
  }

  @Override
  public void endRecord() {
    count(requireNonNull(open), start, partition);
    buckets.endRecord(partition);
  }

  @Override
  void writePartition(int partition, FrameWriter out) throws IOException {
    buckets.moveTo(partition, out);
  }
}
