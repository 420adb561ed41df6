package io.spindle.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A position in a range of bytes that a {@link ByteWriter} produced. */
public final class ByteReader {
  private byte[] bytes;
  private int position;
  private int limit;

  public ByteReader(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  public ByteReader(byte[] bytes, int from, int to) {
    this.bytes = bytes;
    this.position = from;
    this.limit = to;
  }

  /** Points this reader at {@code position} in other bytes. */
  public ByteReader moveTo(byte[] bytes, int position) {
    this.bytes = bytes;
    this.position = position;
    this.limit = bytes.length;
    return this;
  }

  public byte[] array() {
    return bytes;
  }

  public int position() {
    return position;
  }

  public void position(int position) {
    this.position = position;
  }

  public int limit() {
    return limit;
  }

  public boolean hasRemaining() {
    return position < limit;
  }

  public int readUnsignedByte() {
    return bytes[position++] & 0xFF;
  }

  public int readInt() {
    return RawMemory.getInt(bytes, skip(4));
  }

  public long readLong() {
    return RawMemory.getLong(bytes, skip(8));
  }

  /** Reads a signed number of {@code count} bytes (1 to 8). */
  public long readSigned(int count) {
    return RawMemory.getSigned(bytes, skip(count), count);
  }

  /** Passes over {@code count} bytes and returns where they start. */
  public int skip(int count) {
    int start = position;
    position = start + count;
    return start;
  }

  /** Passes over {@code length} bytes and returns a view of them. */
  public ByteBuffer view(int length) {
    return ByteBuffer.wrap(bytes, skip(length), length).order(ByteOrder.LITTLE_ENDIAN);
  }
}
