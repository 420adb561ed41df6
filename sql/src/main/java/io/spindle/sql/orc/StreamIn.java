package io.spindle.sql.orc;

import io.spindle.codec.ByteWriter;
import io.spindle.codec.RawMemory;
import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.file.storage.FileInput;
import java.io.IOException;
import java.util.Iterator;
import java.util.Objects;

/** One stream of a file, which is fetched and expanded a chunk at a time. For one thread. */
final class StreamIn {
  private static final int PADDING = 8;
  private static final int PLAIN_CHUNK = 256 << 10;

  private final FileInput file;
  private final ChunkCodec codec;
  private final long start;
  private final long end;
  private long next;

  /** Where the chunk that is held starts in the file. */
  private long held = -1;

  private byte[] stored = new byte[0];
  private byte[] data = new byte[PADDING];
  private int position;
  private int limit;
  private byte[] taken = data;
  private byte[] joined = new byte[0];

  StreamIn(FileInput file, ChunkCodec codec, long start, long length) {
    this.file = file;
    this.codec = codec;
    this.start = start;
    this.end = start + length;
    this.next = start;
  }

  /** Takes its part of an entry of the row index. */
  void seek(Iterator<Long> positions) {
    long chunk = start + positions.next();
    int offset = codec.compresses() ? Math.toIntExact(positions.next()) : 0;
    if (chunk != held) {
      next = chunk;
      held = -1;
      limit = 0;
      if (offset > 0) {
        nextChunk();
      }
    }
    position = Objects.checkIndex(offset, limit + 1);
  }

  private void nextChunk() {
    if (next >= end) {
      throw ReadFaults.corrupt("A stream ends before its values do.");
    }
    held = next;
    position = 0;
    int header = (int) Math.min(PLAIN_CHUNK, end - next) << 1 | 1;
    if (codec.compresses()) {
      header =
          (int) RawMemory.getUnsigned(file.read(next, ChunkCodec.HEADER), 0, ChunkCodec.HEADER);
      next += ChunkCodec.HEADER;
    }
    int length = header >>> 1;
    if (length > end - next) {
      throw ReadFaults.corrupt("A chunk is longer than its stream.");
    } else if ((header & 1) == 1) {
      data = withRoom(data, length);
      file.read(next, data, 0, length);
      limit = length;
    } else {
      stored = withRoom(stored, length);
      data = withRoom(data, codec.chunkSize());
      file.read(next, stored, 0, length);
      limit = codec.expand(stored, length, data);
    }
    next += length;
  }

  private static byte[] withRoom(byte[] array, int size) {
    return array.length >= size + PADDING ? array : new byte[size + PADDING];
  }

  int readByte() {
    while (position == limit) {
      nextChunk();
    }
    return data[position++] & 0xFF;
  }

  long readVarint() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      int each = readByte();
      value |= (each & 0x7FL) << shift;
      if (each < 0x80) {
        return value;
      }
    }
  }

  void read(byte[] target, int length) {
    for (int done = 0, count; done < length; done += count) {
      if (position == limit) {
        nextChunk();
      }
      count = Math.min(length - done, limit - position);
      System.arraycopy(data, position, target, done, count);
      position += count;
    }
  }

  /**
   * Passes over some bytes and gives their position in {@link #taken()}, where eight more follow.
   */
  int take(int length) {
    if (length <= limit - position) {
      taken = data;
      position += length;
      return position - length;
    }
    joined = withRoom(joined, length);
    taken = joined;
    read(joined, length);
    return 0;
  }

  byte[] taken() {
    return taken;
  }

  /** Refuses a number of bytes that the rest of the stream cannot expand to. */
  int checkHolds(long length) {
    long most =
        limit
            - position
            + (codec.compresses()
                ? (end - next) / ChunkCodec.HEADER * codec.chunkSize()
                : end - next);
    if (length < 0 || length > Math.min(most, Integer.MAX_VALUE - 16)) {
      throw ReadFaults.corrupt(
          "A stream does not hold the %d bytes that its lengths add up to.", length);
    }
    return (int) length;
  }

  /** Parses one of the library's messages. */
  interface Parser<T> {
    T parse(byte[] bytes) throws IOException;
  }

  /** The whole stream, as a message. */
  <T> T message(Parser<T> parser) {
    ByteWriter all = new ByteWriter(256);
    while (next < end) {
      nextChunk();
      all.write(data, 0, limit);
    }
    try {
      return parser.parse(all.toByteArray());
    } catch (IOException e) {
      throw ReadFaults.corrupt("Its metadata is damaged (%s).", e);
    }
  }
}
