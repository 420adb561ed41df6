package io.spindle.task;

import io.spindle.codec.ByteWriter;
import org.jspecify.annotations.Nullable;

/** Takes a map task's records, each for one reduce partition, and spills them as needed. */
public interface ShuffleWriter {
  /** Where to encode the next record. Call {@link #endRecord} before anything else. */
  ByteWriter beginRecord(int partition);

  void endRecord();

  /** Ends a record whose bytes may differ from an equal one's, so that they are no evidence. */
  void endRecord(long fingerprint);

  /**
   * Makes the output readable.
   *
   * @param sample a few bytes for every reader of this output, or null
   */
  void commit(byte @Nullable [] sample);
}
