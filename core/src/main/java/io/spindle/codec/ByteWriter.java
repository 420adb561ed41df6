package io.spindle.codec;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/** A growing buffer of little-endian values. */
public final class ByteWriter {
  private static final int MAX_SIZE = Integer.MAX_VALUE - 16;

  private byte[] bytes;
  private int position;

  public ByteWriter(int capacity) {
    bytes = new byte[capacity];
  }

  /** The buffer, valid up to {@link #position}, until the next write. */
  public byte[] array() {
    return bytes;
  }

  public int position() {
    return position;
  }

  /** Moves back, or forward over bytes put straight into {@link #array}. */
  public void position(int position) {
    this.position = Objects.checkIndex(position, bytes.length + 1);
  }

  /** Hands over the buffer and starts again on a new one. */
  public byte[] detach(int nextCapacity) {
    byte[] full = bytes;
    bytes = new byte[nextCapacity];
    position = 0;
    return full;
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, position);
  }

  /** Makes room for {@code count} more bytes and returns the buffer. */
  public byte[] reserve(long count) {
    if (count > bytes.length - position) {
      grow(count);
    }
    return bytes;
  }

  /** Grows the buffer to exactly {@code capacity}, if it is smaller. */
  public void ensureCapacity(int capacity) {
    if (capacity > bytes.length) {
      bytes = Arrays.copyOf(bytes, capacity);
    }
  }

  private void grow(long count) {
    long needed = position + count;
    if (needed > MAX_SIZE) {
      throw new SpindleException(
          ErrorCode.RECORD_TOO_LARGE,
          "A single record takes more than 2 GiB once serialized. Split it into several records.");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_SIZE, Math.max(needed, 2L * bytes.length)));
  }

  public void writeByte(int value) {
    reserve(1)[position++] = (byte) value;
  }

  public void writeInt(int value) {
    RawMemory.putInt(reserve(4), position, value);
    position += 4;
  }

  public void writeLong(long value) {
    writeLow(value, 8);
  }

  /** Writes the low {@code count} bytes (up to 8) of {@code value}. */
  public void writeLow(long value, int count) {
    RawMemory.putLong(reserve(8), position, value);
    position += count;
  }

  /** Writes a tag and then the low {@code count} bytes (up to 8) of {@code value}. */
  void writeTagged(int tag, long value, int count) {
    byte[] target = reserve(9);
    target[position] = (byte) tag;
    RawMemory.putLong(target, position + 1, value);
    position += 1 + count;
  }

  public void write(byte[] source, int from, int length) {
    byte[] target = reserve(length + 16L);
    if (length <= 16 && from + 16 <= source.length) {
      // Most records are this short, and two moves cost far less than a call to the copy routine.
      RawMemory.putLong(target, position, RawMemory.getLong(source, from));
      RawMemory.putLong(target, position + 8, RawMemory.getLong(source, from + 8));
    } else {
      System.arraycopy(source, from, target, position, length);
    }
    position += length;
  }

  /** Moves back to {@code start}, and returns a stream that writes from there. */
  public OutputStream streamFrom(int start) {
    position(start);
    return new OutputStream() {
      @Override
      public void write(int value) {
        writeByte(value);
      }

      @Override
      public void write(byte[] source, int from, int length) {
        ByteWriter.this.write(source, from, length);
      }
    };
  }

  /** Claims the next {@code length} bytes, to be filled through the returned view. */
  public ByteBuffer claim(long length) {
    ByteBuffer view = ByteBuffer.wrap(reserve(length), position, (int) length);
    position += (int) length;
    return view.order(ByteOrder.LITTLE_ENDIAN);
  }
}
