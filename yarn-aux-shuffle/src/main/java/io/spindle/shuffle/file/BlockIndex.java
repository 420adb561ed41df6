package io.spindle.shuffle.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Says where each part of a data file starts. An index file is, big-endian: a 4-byte magic number,
 * a 4-byte format version, then one 8-byte offset per part and one for the end of the last part.
 */
public final class BlockIndex {
  private static final int MAGIC = 0x53504958; // "SPIX"
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 8;

  /** A larger index stays on disk, since each reader needs only two of its offsets. */
  private static final int MAX_LOADED_BYTES = 16 * 1024;

  private final ReadableFile file;
  private final long parts;
  private final @Nullable ByteBuffer loaded;

  private BlockIndex(ReadableFile file, long parts, @Nullable ByteBuffer loaded) {
    this.file = file;
    this.parts = parts;
    this.loaded = loaded;
  }

  /**
   * Writes the index of a data file made of consecutive parts of the given lengths. The file is
   * created plainly, so that it gets the group and mode through which a NodeManager reads it.
   */
  public static void write(Path indexFile, long[] partLengths) throws IOException {
    ByteBuffer bytes =
        ByteBuffer.allocate(HEADER_BYTES + Math.multiplyExact(partLengths.length + 1, Long.BYTES));
    bytes.putInt(MAGIC).putInt(VERSION).putLong(0);
    long end = 0;
    for (long length : partLengths) {
      if (length < 0) {
        throw new IllegalArgumentException("Negative part length " + length + " for " + indexFile);
      }
      end += length;
      bytes.putLong(end);
    }
    Files.write(indexFile, bytes.array());
  }

  /** Takes over {@code file} if it holds a well-formed index. */
  static BlockIndex read(ReadableFile file) throws IOException {
    long size = file.size();
    if (size < HEADER_BYTES + Long.BYTES || size % Long.BYTES != 0) {
      throw new IOException(file + " is truncated: no index has " + size + " bytes");
    }
    boolean load = size <= MAX_LOADED_BYTES;
    ByteBuffer head = ByteBuffer.allocate(load ? (int) size : HEADER_BYTES);
    file.readFully(head, 0);
    if (head.getInt(0) != MAGIC) {
      throw new IOException(file + " is damaged, or is not a block index");
    }
    if (head.getInt(4) != VERSION) {
      throw new IOException(
          String.format(
              "%s has index format %d, but this reader knows format %d. Upgrade the shuffle service.",
              file, head.getInt(4), VERSION));
    }
    if (load) {
      file.close();
    }
    return new BlockIndex(file, (size - HEADER_BYTES) / Long.BYTES - 1, load ? head : null);
  }

  /** Returns where a part starts and ends in the data file. */
  long[] bounds(int part) throws IOException {
    if (part >= parts) {
      throw new IOException(
          file + " lists " + parts + " parts, so it is truncated or has no part " + part);
    }
    long position = HEADER_BYTES + (long) part * Long.BYTES;
    ByteBuffer offsets = loaded;
    int at = (int) position;
    if (offsets == null) {
      offsets = ByteBuffer.allocate(2 * Long.BYTES);
      file.readFully(offsets, position);
      at = 0;
    }
    long start = offsets.getLong(at);
    long end = offsets.getLong(at + Long.BYTES);
    if (start < 0 || end < start) {
      throw new IOException(
          file + " is damaged: part " + part + " runs from " + start + " to " + end);
    }
    return new long[] {start, end};
  }

  void close() {
    file.close();
  }
}
