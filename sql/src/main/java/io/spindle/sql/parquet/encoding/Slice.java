package io.spindle.sql.parquet.encoding;

import io.spindle.codec.RawMemory;
import io.spindle.sql.file.ReadFaults;
import java.util.Arrays;
import java.util.Objects;

/** A cursor over the bytes of a page. */
public final class Slice {
  /** The bytes that an array must have after the end of a slice. */
  public static final int PADDING = 16;

  final byte[] data;
  final int end;
  private int position;

  public Slice(byte[] data, int from, int to) {
    Objects.checkFromToIndex(from, to, data.length - PADDING);
    this.data = data;
    this.position = from;
    this.end = to;
  }

  public static Slice copyOf(byte[] bytes) {
    return new Slice(Arrays.copyOf(bytes, bytes.length + PADDING), 0, bytes.length);
  }

  int remaining() {
    return end - position;
  }

  /** Passes over some bytes, and returns where they start. */
  int skip(long count) {
    if (count < 0 || count > end - position) {
      throw ReadFaults.corrupt("A page ends before its values do.");
    }
    int start = position;
    position += (int) count;
    return start;
  }

  /** Passes over some bytes, and returns them. */
  public Slice take(long count) {
    int start = skip(count);
    return new Slice(data, start, position);
  }

  public int readByte() {
    return data[skip(1)] & 0xff;
  }

  public int readInt() {
    return RawMemory.getInt(data, skip(4));
  }

  long readVarint() {
    long value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      int next = readByte();
      value |= (long) (next & 0x7f) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw ReadFaults.corrupt("A number in a page has no end.");
  }

  long readZigzag() {
    long value = readVarint();
    return (value >>> 1) ^ -(value & 1);
  }
}
