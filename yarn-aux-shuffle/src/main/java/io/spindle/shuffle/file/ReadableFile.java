package io.spindle.shuffle.file;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;

/** An open file whose read errors name it. Reads are positional, so threads may share it. */
final class ReadableFile {
  /** The JDK reads into the heap through a direct buffer of the same size, and then keeps that. */
  private static final int MAX_READ_BYTES = 256 * 1024;

  private final Path path;
  private final FileChannel channel;

  ReadableFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  long size() throws IOException {
    return channel.size();
  }

  void requireSize(long needed) throws IOException {
    long size = channel.size();
    if (size < needed) {
      throw truncated(size, needed);
    }
  }

  void readFully(ByteBuffer target, long position) throws IOException {
    int limit = target.limit();
    long end = position + target.remaining();
    while (position < end) {
      target.limit(target.position() + (int) Math.min(end - position, MAX_READ_BYTES));
      int read;
      try {
        read = channel.read(target, position);
      } catch (ClosedChannelException e) {
        throw e; // Callers recover from this one, and know it by its type.
      } catch (IOException e) {
        throw new IOException("Cannot read " + path + ": " + e.getMessage(), e);
      } finally {
        target.limit(limit);
      }
      if (read < 0) {
        throw truncated(channel.size(), end);
      }
      position += read;
    }
  }

  long transferTo(long position, long count, WritableByteChannel target) throws IOException {
    long sent = channel.transferTo(position, count, target);
    if (sent == 0) {
      requireSize(position + count); // A full socket and the end of the file look alike.
    }
    return sent;
  }

  private EOFException truncated(long size, long needed) {
    return new EOFException(
        path + " is truncated: it has " + size + " bytes, and " + needed + " are needed");
  }

  void close() {
    try {
      channel.close();
    } catch (IOException ignored) {
      // Nothing was written, so nothing is lost.
    }
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
