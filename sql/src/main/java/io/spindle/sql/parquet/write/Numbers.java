package io.spindle.sql.parquet.write;

import io.spindle.codec.ByteWriter;
import io.spindle.sql.parquet.encoding.Encoders;
import java.util.Arrays;

/** The levels, ids or booleans of the page that is being filled. */
final class Numbers {
  private int[] values = new int[16];
  private int size;

  int size() {
    return size;
  }

  void add(int[] more) {
    int at = grow(more.length);
    System.arraycopy(more, 0, values, at, more.length);
  }

  void repeat(int value, int count) {
    int at = grow(count);
    Arrays.fill(values, at, size, value);
  }

  private int grow(int count) {
    if (count > values.length - size) {
      values = Arrays.copyOf(values, Math.max(Math.addExact(size, count), 2 * size));
    }
    size += count;
    return size - count;
  }

  int[] toArray() {
    return Arrays.copyOf(values, size);
  }

  void writeRuns(int width, ByteWriter out) {
    Encoders.runs(values, size, width, out);
  }

  void writeBits(ByteWriter out) {
    Encoders.bits(values, 0, size, 1, out);
  }

  void clear() {
    size = 0;
  }

  long bytes() {
    return 4L * values.length;
  }
}
