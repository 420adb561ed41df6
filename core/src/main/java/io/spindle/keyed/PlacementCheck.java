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
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.RangePartitioner;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import scala.Product;

/**
 * Catches a program's own partitioner that sends one key to two partitions, where it would have two
 * groups. Each map task notes where its first keys went, and a reduce task that meets one which
 * went elsewhere has proof. A random partitioner over keys that never repeat passes.
 *
 * <p>A join fails. An aggregation may be the first of two phases, with keys spread on purpose, so
 * it fails only if the cause looks like a hash code that differs between JVMs, and otherwise warns.
 */
final class PlacementCheck {
  static final Setting<Boolean> ENABLED =
      Setting.flag("spindle.shuffle.checkPartitioner")
          .doc(
              "Whether to check that the program's Partitioner sends equal keys to one partition. A join fails if it does not; an aggregation that spreads its keys on purpose warns.")
          .defaultValue("true");

  private static final Logger LOG = LoggerFactory.getLogger(PlacementCheck.class);

  static final int KEYS_SAMPLED = 8;
  private static final int PROBES = 1000;
  private static final int MAX_KEY_BYTES = 128;
  private static final int FILTER_BITS = 1 << 16;

  private final Partitioner partitioner;
  private final boolean joins;
  private final int partition;
  private final RecordCodec codec;
  private final Map<ByteBuffer, Integer> elsewhere = new HashMap<>();
  private final BitSet filter = new BitSet();

  /**
   * @param inputs all that the task reads
   */
  PlacementCheck(
      Collection<ShuffleInput> inputs,
      int partition,
      RecordCodec codec,
      Partitioner partitioner,
      boolean joins) {
    this.partitioner = partitioner;
    this.joins = joins;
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
        Object key = decode(bytes, from);
        if (!joins && (hashesAlikeEverywhere(key) || isSpread(key))) {
          LOG.warn(
              "The Partitioner sent the key {} to partitions {} and {}, so it has a group in each.",
              key,
              other,
              partition);
          elsewhere.clear();
          return;
        }
        throw new SpindleException(
            ErrorCode.UNSTABLE_KEY,
            ("The Partitioner sent the key %s to partitions %d and %d, so equal keys would not meet."
                    + " Make getPartition depend on the key's content alone: an enum's hashCode differs between JVMs."
                    + " If keys are meant to be spread, set %s=false.")
                .formatted(key, other, partition, ENABLED.key()));
      }
    }
  }

  private static boolean hashesAlikeEverywhere(@Nullable Object key) {
    if (key instanceof Product tuple && Tags.isTuple(key.getClass())) {
      return IntStream.range(0, tuple.productArity())
          .allMatch(i -> hashesAlikeEverywhere(tuple.productElement(i)));
    }
    return key instanceof Number || (Tags.isExact(key) && !(key instanceof Enum));
  }

  /** Whether it gives the key several partitions even within one JVM. */
  private boolean isSpread(@Nullable Object key) {
    int first = partitioner.getPartition(key);
    return IntStream.range(0, PROBES).anyMatch(probe -> partitioner.getPartition(key) != first);
  }

  private @Nullable Object decode(byte[] bytes, int at) {
    return codec.read(new ByteReader(bytes, at, bytes.length));
  }
}
