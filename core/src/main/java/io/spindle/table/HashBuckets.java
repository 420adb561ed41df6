package io.spindle.table;

import io.spindle.codec.ByteHash;
import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.Frames;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import io.spindle.spill.Buckets;
import io.spindle.task.TaskScope;
import org.jspecify.annotations.Nullable;

/** Pairs from one or more sides, partitioned by key so that each bucket can be worked on alone. */
final class HashBuckets implements AutoCloseable {
  private final Buckets buckets;

  private final RecordCodec codec;
  private final int count;
  private final int sides;
  private final int level;
  private final ByteWriter scratch = new ByteWriter(64);

  /**
   * @param count a power of two
   * @param level how many partitionings the pairs have been through; each uses another hash
   */
  HashBuckets(TaskScope task, int count, int sides, int level) {
    this.buckets = new Buckets(task, count * sides);
    this.codec = task.codec();

    this.count = count;
    this.sides = sides;
    this.level = level;
  }

  int count() {
    return count;
  }

  void addFrame(int side, ByteReader frame) {
    byte[] bytes = frame.array();
    for (int from = frame.position(); from < frame.limit(); ) {
      int keyEnd = Tags.end(bytes, from);
      int end = Tags.end(bytes, keyEnd);
      addEncoded(side, bytes, from, keyEnd, end);
      from = end;
    }
  }

  private void addEncoded(int side, byte[] bytes, int from, int keyEnd, int end) {
    int slot = slotOf(side, bytes, from, keyEnd);
    buckets.beginRecord(slot).write(bytes, from, end - from);
    buckets.endRecord(slot);
  }

  void add(int side, @Nullable Object key, @Nullable Object value) {
    int keyEnd = stage(key);
    codec.write(value, scratch);
    addEncoded(side, scratch.array(), 0, keyEnd, scratch.position());
  }

  /** Returns false, having added nothing, if the pair cannot be encoded. */
  boolean tryAdd(int side, @Nullable Object key, @Nullable Object value) {
    int keyEnd = stage(key);
    if (!codec.tryWrite(value, scratch)) {
      return false;
    }
    addEncoded(side, scratch.array(), 0, keyEnd, scratch.position());
    return true;
  }

  /** Adds a pair whose value is a {@link Tags#REFERENCE}. */
  void addReference(int side, @Nullable Object key, int reference) {
    int keyEnd = stage(key);
    scratch.writeByte(Tags.REFERENCE);
    scratch.writeInt(reference);
    addEncoded(side, scratch.array(), 0, keyEnd, scratch.position());
  }

  private int stage(@Nullable Object key) {
    scratch.position(0);
    codec.write(key, scratch);
    return scratch.position();
  }

  private int slotOf(int side, byte[] bytes, int from, int keyEnd) {
    if (count == 1) {
      return side;
    }
    long hash = KeyEquality.hash(bytes, from, keyEnd, codec);
    return ((int) (level == 0 ? hash : ByteHash.of(hash, level)) & (count - 1)) * sides + side;
  }

  long bytes(int bucket, int side) {
    return buckets.bytes(bucket * sides + side);
  }

  long records(int bucket, int side) {
    return buckets.records(bucket * sides + side);
  }

  Frames take(int bucket, int side) {
    return buckets.take(bucket * sides + side);
  }

  void spill() {
    buckets.spill();
  }

  @Override
  public void close() {
    buckets.close();
  }
}
