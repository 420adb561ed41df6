package io.spindle.shuffle.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;

/** The bytes that a {@link BlockSlice} stands for. Holds their file open until closed, once. */
public final class OpenSlice implements Closeable {
  private final OpenBlockFile file;
  private final long position;
  private final int length;

  OpenSlice(OpenBlockFile file, BlockSlice slice) throws IOException {
    long[] bounds = file.index.bounds(slice.part());
    long partLength = bounds[1] - bounds[0];
    long skipped = Math.min(slice.offset(), partLength);
    this.file = file;
    this.position = bounds[0] + skipped;
    this.length = (int) Math.min(slice.maxLength(), partLength - skipped);
  }

  public int length() {
    return length;
  }

  /** Fails if the file is too short. Reads find that out themselves, but only half-way. */
  public void checkComplete() throws IOException {
    file.data.requireSize(position + length);
  }

  /** Fills {@code target} with what follows the first {@code skip} bytes of the slice. */
  public void readInto(ByteBuffer target, int skip) throws IOException {
    file.data.readFully(target, position + skip);
  }

  /**
   * Sends what {@code target} accepts, after the first {@code skip} bytes, and returns the count.
   */
  public long transferTo(WritableByteChannel target, long skip) throws IOException {
    return file.data.transferTo(position + skip, length - skip, target);
  }

  @Override
  public void close() {
    file.release();
  }
}
