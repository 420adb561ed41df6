package io.spindle.rpc;

import java.nio.ByteBuffer;
import java.util.Queue;

/** Reads what {@link MessageOutput} wrote. No size is believed beyond the bytes that are there. */
final class MessageInput {
  private final Queue<ByteBuffer> chunks;
  private ByteBuffer current = ByteBuffer.allocate(0);
  private long queuedBytes;

  MessageInput(Queue<ByteBuffer> chunks) {
    this.chunks = chunks;
    for (ByteBuffer chunk : chunks) {
      queuedBytes += chunk.remaining();
    }
  }

  static IllegalArgumentException malformed(String why) {
    return new IllegalArgumentException(
        "Malformed message: " + why + ". Do both ends run the same Spindle build?");
  }

  long remaining() {
    return queuedBytes + current.remaining();
  }

  long readUnsigned() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      byte next = readable().get();
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw malformed("a number has more than 64 bits");
  }

  long readSigned() {
    long value = readUnsigned();
    return (value >>> 1) ^ -(value & 1);
  }

  int readBelow(int bound) {
    long value = readUnsigned();
    if (value < 0 || value >= bound) {
      throw malformed(value + " stands where a number below " + bound + " belongs");
    }
    return (int) value;
  }

  /** Reads a count of elements, each of which takes at least a byte. */
  int readSize() {
    return readBelow((int) Math.min(remaining(), Integer.MAX_VALUE));
  }

  String readString() {
    char[] text = new char[readSize()];
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) readUnsigned();
    }
    return new String(text);
  }

  byte[] readBytes() {
    byte[] bytes = new byte[readSize()];
    int filled = 0;
    while (filled < bytes.length) {
      ByteBuffer source = readable();
      int count = Math.min(source.remaining(), bytes.length - filled);
      source.get(bytes, filled, count);
      filled += count;
    }
    return bytes;
  }

  int[] readInts() {
    int[] values = new int[readSize()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (int) readSigned();
    }
    return values;
  }

  long[] readLongs() {
    long[] values = new long[readSize()];
    for (int i = 0; i < values.length; i++) {
      values[i] = readSigned();
    }
    return values;
  }

  private ByteBuffer readable() {
    while (!current.hasRemaining()) {
      ByteBuffer next = chunks.poll();
      if (next == null) {
        throw malformed("it ends too early");
      }
      current = next;
      queuedBytes -= next.remaining();
    }
    return current;
  }
}
