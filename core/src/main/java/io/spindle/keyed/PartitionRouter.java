package io.spindle.keyed;

import io.spindle.codec.ByteHash;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Fingerprints;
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
  private final @Nullable ByteWriter placements;
  private int searchLeft;
  private byte @Nullable [] sample;

  PartitionRouter(Partitioner partitioner, ShuffleWriter writer, RecordCodec codec) {
    this.partitioner = partitioner;
    this.partitionCount = partitioner.numPartitions();
    this.writer = writer;
    this.codec = codec;
    this.placements = PlacementCheck.appliesTo(partitioner) ? new ByteWriter(64) : null;
    this.searchLeft =
        placements != null
            ? PlacementCheck.KEYS_SAMPLED
            : partitioner.getClass() == HashPartitioner.class ? RECORDS_SEARCHED_FOR_SAMPLE : 0;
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
    long graphs = codec.graphsWritten();
    codec.write(key, out);
    if (searchLeft > 0) {
      search(key, partition, out, start);
    }
    codec.write(pair._2(), out);
    if (codec.graphsWritten() == graphs) {
      writer.endRecord();
    } else {
      writer.endRecord(
          ByteHash.of(
              Fingerprints.of(key, Fingerprints.THOROUGH),
              Fingerprints.of(pair._2(), Fingerprints.THOROUGH)));
    }
  }

  private void search(K key, int partition, ByteWriter out, int start) {
    searchLeft--;
    if (placements != null) {
      PlacementCheck.note(placements, partition, out, start);
    } else if (!Tags.isExact(out.array(), start)) {
      sample = KeyStability.sample(key, codec);
      searchLeft = 0;
    }
  }

  @Override
  public void commit() {
    writer.commit(
        placements != null && placements.position() > 0 ? placements.toByteArray() : sample);
  }
}
