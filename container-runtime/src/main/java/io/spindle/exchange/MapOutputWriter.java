package io.spindle.exchange;

import io.spindle.block.LocalDisks;
import io.spindle.codec.ByteHash;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Digest;
import io.spindle.conf.Setting;
import io.spindle.protocol.BlockSizes;
import io.spindle.protocol.MapOutput;
import io.spindle.spill.FrameWriter;
import io.spindle.task.Metric;
import io.spindle.task.ShuffleWriter;
import io.spindle.task.TaskScope;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** What the two ways of partitioning map output share: the checksum and the final file. */
public abstract sealed class MapOutputWriter implements ShuffleWriter
    permits BucketedWriter, SortingWriter {
  public static final Setting<Integer> BYPASS_THRESHOLD =
      Setting.integer("spark.shuffle.sort.bypassMergeThreshold")
          .doc(
              "Up to this many reduce partitions, map tasks keep a buffer for each instead of sorting.")
          .defaultValue("200");

  private final Target target;
  private long checksum;
  private long order;
  private long records;
  private long recordBytes;
  private boolean fingerprinted;
  private long fingerprint;
  private @Nullable MapOutput output;

  /**
   * Whose output this is, and where it goes.
   *
   * @param inlineLimit the most that may be sent to the driver instead of a file
   */
  public record Target(
      TaskScope task, LocalDisks disks, int shuffleId, int partitionCount, int inlineLimit) {}

  MapOutputWriter(Target target) {
    this.target = target;
  }

  public static MapOutputWriter open(Target target) {
    int threshold = target.task().services().executor().settings().get(BYPASS_THRESHOLD);
    return target.partitionCount() <= threshold
        ? new BucketedWriter(target)
        : new SortingWriter(target);
  }

  public final String fileName() {
    return MapOutput.fileName(target.shuffleId(), target.task().identity().taskId());
  }

  /** Null until it is committed. */
  public final @Nullable MapOutput output() {
    return output;
  }

  /** Counts the record that ends at the writer's position. */
  final void count(ByteWriter encoded, int start, int partition) {
    long hash =
        fingerprinted
            ? ByteHash.of(fingerprint, partition)
            : ByteHash.of(encoded.array(), start, encoded.position(), partition);
    fingerprinted = false;
    checksum += hash;
    order = Digest.followedBy(order, hash);
    records++;
    recordBytes += encoded.position() - start;
  }

  @Override
  public final void endRecord(long fingerprint) {
    this.fingerprint = fingerprint;
    this.fingerprinted = true;
    endRecord();
  }

  /** Writes a partition's spilled records and then those in memory. Called for each in turn. */
  abstract void writePartition(int partition, FrameWriter out) throws IOException;

  @Override
  public final void commit(byte @Nullable [] sample) {
    TaskScope task = target.task();
    long taskId = task.identity().taskId();
    long[] lengths = new long[target.partitionCount()];
    MapOutput.Inline inline = null;
    if (records > 0) {
      try (MapFile file =
          new MapFile(
              target.disks(),
              fileName(),
              target.inlineLimit() - (long) Integer.BYTES * lengths.length)) {
        FrameWriter out = new FrameWriter(file, task.services().executor().settings());

        long start = 0;
        for (int partition = 0; partition < lengths.length; partition++) {
          writePartition(partition, out);
          lengths[partition] = out.endFrame() - start;

          start += lengths[partition];
        }
        task.metrics().add(Metric.SHUFFLE_WRITE_BYTES, out.flush());
        task.metrics().add(Metric.SHUFFLE_WRITE_RECORDS, records);
        inline = file.commit(lengths);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    output =
        new MapOutput(
            taskId,
            target.disks().location(),
            BlockSizes.of(lengths),
            checksum,
            order,
            records,
            recordBytes,
            sample,
            inline);
  }
}
