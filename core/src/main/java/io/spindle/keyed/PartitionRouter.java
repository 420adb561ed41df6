package io.spindle.keyed;

import io.spindle.codec.ByteWriter;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.task.ShuffleWriter;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The {@link Specializer} template behind {@link Router}. */
final class PartitionRouter<K, V> implements Router<K, V> {
  private static final int RECORDS_SEARCHED_FOR_SAMPLE = 1000;

  private final Partitioner partitioner;
  private final int partitionCount;
  private final ShuffleWriter writer;
  private final RecordCodec codec;
  private int searchLeft;
  private byte @Nullable [] sample;

  PartitionRouter(Partitioner partitioner, ShuffleWriter writer, RecordCodec codec) {
    this.partitioner = partitioner;
    this.partitionCount = partitioner.numPartitions();
    this.writer = writer;
    this.codec = codec;
    this.searchLeft =
        partitioner.getClass() == HashPartitioner.class ? RECORDS_SEARCHED_FOR_SAMPLE : 0;
  }

  @Override
  public void accept(Tuple2<K, V> pair) {
    K key = pair._1();
    int partition = partitioner.getPartition(key);
    if (partition < 0 || partition >= partitionCount) {
      throw new SpindleException(
          ErrorCode.INVALID_ARGUMENT,
          "%s put the key %s in partition %d, but has only partitions 0 to %d."
              .formatted(partitioner.getClass().getName(), key, partition, partitionCount - 1));
    }
    ByteWriter out = writer.beginRecord(partition);
    int start = out.position();
    codec.write(key, out);
    boolean isSample = searchLeft > 0 && !Tags.isExact(out.array(), start);
    codec.write(pair._2(), out);
    writer.endRecord();
    if (searchLeft > 0) {
      sample = isSample ? KeyStability.sample(key, codec) : null;
      searchLeft = isSample ? 0 : searchLeft - 1;
    }
  }

  @Override
  public void commit() {
    writer.commit(sample);
  }
}
