package io.spindle.rpc;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;

/** Collects one message in chunks. Numbers take seven bits a byte, low bits first. */
final class MessageOutput {
  private static final int FIRST_CHUNK_BYTES = 256;
  private static final int MAX_CHUNK_BYTES = 64 * 1024;
  private static final int MAX_COPIED_ARRAY_BYTES = 4096;
  private static final int MAX_NUMBER_BYTES = 10;

  private final Queue<ByteBuffer> chunks = new ArrayDeque<>(2);
  private byte[] buffer = new byte[FIRST_CHUNK_BYTES];
  private int start;
  private int position;

  void writeUnsigned(long value) {
    makeRoom(MAX_NUMBER_BYTES);
    while ((value & ~0x7fL) != 0) {
      buffer[position++] = (byte) (value | 0x80);
      value >>>= 7;
    }
    buffer[position++] = (byte) value;
  }

  /** Moves the sign to the lowest bit, so that small negative numbers are short too. */
  void writeSigned(long value) {
    writeUnsigned((value << 1) ^ (value >> 63));
  }

  /** Writes UTF-16 units rather than UTF-8, which would replace a lone surrogate. */
  void writeString(String text) {
    writeUnsigned(text.length());
    for (int i = 0; i < text.length(); i++) {
      writeUnsigned(text.charAt(i));
    }
  }

  void writeBytes(byte[] bytes) {
    writeUnsigned(bytes.length);
    if (bytes.length > MAX_COPIED_ARRAY_BYTES) {
      endChunk();
      chunks.add(ByteBuffer.wrap(bytes));
    } else {
      makeRoom(bytes.length);
      System.arraycopy(bytes, 0, buffer, position, bytes.length);
      position += bytes.length;
    }
  }

  void writeInts(int[] values) {
    writeUnsigned(values.length);
    for (int value : values) {
      writeSigned(value);
    }
  }

  void writeLongs(long[] values) {
    writeUnsigned(values.length);
    for (long value : values) {
      writeSigned(value);
    }
  }

  Queue<ByteBuffer> finish() {
    endChunk();
    return chunks;
  }

  private void makeRoom(int bytes) {
    if (buffer.length - position < bytes) {
      endChunk();
      buffer = new byte[Math.max(bytes, Math.min(buffer.length * 4, MAX_CHUNK_BYTES))];
      start = 0;
      position = 0;
    }
  }

  private void endChunk() {
    if (position > start) {
      chunks.add(ByteBuffer.wrap(buffer, start, position - start));
      start = position;
    }
  }
}
