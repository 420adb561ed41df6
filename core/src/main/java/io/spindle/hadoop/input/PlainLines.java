package io.spindle.hadoop.input;

import io.spindle.codec.RawMemory;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a split of an uncompressed file, exactly those that Hadoop's reader gives: each that
 * starts after the split's first byte and no later than just past its last. It looks for their ends
 * eight bytes at a time.
 */
final class PlainLines implements Input.Reader<String> {
  private static final long LOW_BITS = 0x0101_0101_0101_0101L;
  private static final long HIGH_BITS = LOW_BITS << 7;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final FSDataInputStream in;
  private final long splitEnd;
  private final TextEncoding.Decoder decoder;
  private byte[] buffer = new byte[128 << 10];

  /** The place in the file of the buffer's first byte. */
  private long origin;

  private int position;
  private int limit;
  private boolean exhausted;
  private boolean started;

  PlainLines(FSDataInputStream in, long start, long length, TextEncoding.Decoder decoder) {
    this.in = in;
    this.decoder = decoder;
    this.origin = start;
    this.splitEnd = start + length;
  }

  @Override
  public @Nullable String read() throws IOException {
    if (!started) {
      started = true;
      in.seek(origin);
      if (origin > 0) {
        skipTerminator(findLineEnd());
      }
    }
    if (origin + position > splitEnd) {
      return null;
    }
    int end = findLineEnd();
    boolean marked =
        origin + position == 0
            && Arrays.equals(
                buffer,
                0,
                Math.min(end, BYTE_ORDER_MARK.length),
                BYTE_ORDER_MARK,
                0,
                BYTE_ORDER_MARK.length);
    int start = marked ? BYTE_ORDER_MARK.length : position;
    if (start == limit) {
      return null;
    }
    skipTerminator(end);
    return decoder.decode(buffer, start, end - start);
  }

  private void skipTerminator(int end) {
    position =
        Math.min(
            limit,
            end + (end + 1 < limit && buffer[end] == '\r' && buffer[end + 1] == '\n' ? 2 : 1));
  }

  /**
   * Reads on until the buffer has the line and the byte after its terminator, or the file's end.
   */
  private int findLineEnd() throws IOException {
    int end = scan(position);
    while (end + 1 >= limit && !exhausted) {
      int scanned = end - position;
      refill();
      end = scan(position + scanned);
    }
    return end;
  }

  private int scan(int from) {
    int at = from;
    for (; at + Long.BYTES <= limit; at += Long.BYTES) {
      long word = RawMemory.getLong(buffer, at);
      long found = zeroBytes(word ^ ('\n' * LOW_BITS)) | zeroBytes(word ^ ('\r' * LOW_BITS));
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
    while (at < limit && buffer[at] != '\n' && buffer[at] != '\r') {
      at++;
    }
    return at;
  }

  /** The lowest bit set is in the first byte that is zero. */
  private static long zeroBytes(long word) {
    return (word - LOW_BITS) & ~word & HIGH_BITS;
  }

  private void refill() throws IOException {
    if (position > 0) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      origin += position;
      limit -= position;
      position = 0;
    } else if (limit == buffer.length) {
      if (limit == 1 << 30) {
        throw new IOException(
            "A line is longer than 1 GiB. Set textinputformat.record.delimiter if lines end in another way.");
      }
      buffer = Arrays.copyOf(buffer, 2 * limit);
    }
    int count = in.read(buffer, limit, buffer.length - limit);
    exhausted = count < 0;
    limit += Math.max(0, count);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
