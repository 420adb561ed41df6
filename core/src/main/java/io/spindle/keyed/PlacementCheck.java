package io.spindle.keyed;

import io.spindle.codec.ByteHash;
import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Frames;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import io.spindle.conf.Setting;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.task.ShuffleInput;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.RangePartitioner;
import org.jspecify.annotations.Nullable;

/**
 * Catches a program's own partitioner that sends one key to two partitions, where it would have two
 * groups. Each map task notes where its first keys went, and a reduce task that meets one which
 * went elsewhere has proof. A random partitioner over keys that never repeat passes.
 */
final class PlacementCheck {
  static final Setting<Boolean> ENABLED =
      Setting.flag("spindle.shuffle.checkPartitioner")
          .doc(
              "Whether a join or aggregation fails if the program's Partitioner is seen to send one key to two partitions.")
          .defaultValue("true");

  static final int KEYS_SAMPLED = 8;
  private static final int MAX_KEY_BYTES = 128;
  private static final int FILTER_BITS = 1 << 16;

  private final int partition;
  private final RecordCodec codec;
  private final Map<ByteBuffer, Integer> elsewhere = new HashMap<>();
  private final BitSet filter = new BitSet();

  /**
   * @param inputs all that the task reads
   */
  PlacementCheck(Collection<ShuffleInput> inputs, int partition, RecordCodec codec) {
    this.partition = partition;
    this.codec = codec;
    inputs.forEach(input -> input.samples().forEach(this::learn));
  }

  static boolean appliesTo(Partitioner partitioner) {
    return partitioner.getClass() != HashPartitioner.class
        && partitioner.getClass() != RangePartitioner.class;
  }

  /** Adds to a map task's sample the key that ends at the position of {@code encoded}. */
  static void note(ByteWriter sample, int partition, ByteWriter encoded, int start) {
    if (encoded.position() - start <= MAX_KEY_BYTES) {
      sample.writeInt(partition);
      sample.write(encoded.array(), start, encoded.position() - start);
    }
  }

  private void learn(byte[] sample) {
    for (int at = 0, end; at < sample.length; at = end) {
      int from = at + Integer.BYTES;
      end = Tags.end(sample, from);
      if (RawMemory.getInt(sample, at) != partition) {
        elsewhere.put(ByteBuffer.wrap(sample, from, end - from), RawMemory.getInt(sample, at));
        filter.set(bitOf(sample, from, end));
      }
    }
  }

  private static int bitOf(byte[] bytes, int from, int to) {
    return (int) ByteHash.of(bytes, from, to, 0) & (FILTER_BITS - 1);
  }

  Frames checked(Frames pairs) {
    return () -> {
      ByteReader frame = pairs.next();
      if (frame != null && !elsewhere.isEmpty()) {
        check(frame);
      }
      return frame;
    };
  }

  private void check(ByteReader frame) {
    byte[] bytes = frame.array();
    for (int from = frame.position(), to; from < frame.limit(); from = Tags.end(bytes, to)) {
      to = Tags.end(bytes, from);
      Integer other =
          filter.get(bitOf(bytes, from, to))
              ? elsewhere.get(ByteBuffer.wrap(bytes, from, to - from))
              : null;
      // Keys that are compared by identity are different keys, however alike their bytes.
      if (other != null && Objects.equals(decode(bytes, from), decode(bytes, from))) {
        throw new SpindleException(
            ErrorCode.UNSTABLE_KEY,
            ("The Partitioner sent the key %s to partitions %d and %d, so equal keys would not meet."
                    + " Make getPartition depend on the key's content alone: an enum's hashCode differs between JVMs."
                    + " If keys are meant to be spread, set %s=false.")
                .formatted(decode(bytes, from), other, partition, ENABLED.key()));
      }
    }
  }

  private @Nullable Object decode(byte[] bytes, int at) {
    return codec.read(new ByteReader(bytes, at, bytes.length));
  }
}
