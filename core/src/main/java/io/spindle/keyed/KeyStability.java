package io.spindle.keyed;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.KeyHashes;
import io.spindle.codec.RecordCodec;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.util.List;
import java.util.function.Consumer;

/**
 * Catches keys whose hash code is not the same in every JVM. Equal keys would be sent to different
 * partitions, and the job would give a wrong answer without a sign.
 */
final class KeyStability {
  private KeyStability() {}

  /** A key and its hash code, for {@link #verifySamples} in other JVMs. */
  static byte[] sample(Object key, RecordCodec codec) {
    ByteWriter sample = new ByteWriter(64);
    sample.writeInt(KeyHashes.portable(key));
    codec.write(key, sample);
    return sample.toByteArray();
  }

  static void verifySamples(List<byte[]> samples, RecordCodec codec) {
    for (byte[] sample : samples) {
      ByteReader in = new ByteReader(sample);
      int hash = in.readInt();
      Object key = requireNonNull(codec.read(in));
      if (KeyHashes.portable(key) != hash) {
        throw unstable(key);
      }
    }
  }

  /** Refuses keys that this JVM would have sent to another partition. */
  static Consumer<Object> belongingTo(int partition, int partitionCount) {
    return key -> {
      if (Math.floorMod(KeyHashes.portable(key), partitionCount) != partition) {
        throw unstable(key);
      }
    };
  }

  private static SpindleException unstable(Object key) {
    return new SpindleException(
        ErrorCode.UNSTABLE_KEY,
        ("The key %s (a %s) has a different hashCode once it is copied to another task, so equal keys would not meet."
                + " Define equals and hashCode from its serialized fields alone: hash an enum by name() and an array with Arrays.hashCode.")
            .formatted(key, key.getClass().getName()));
  }
}
