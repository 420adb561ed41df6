package io.spindle.sql.parquet.encoding;

import io.spindle.codec.RawMemory;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** Little-endian numbers of four or eight bytes, read straight from the page. */
final class PlainNumbers implements PageValues {
  private final byte[] data;
  private final int origin;
  private final int count;
  private final boolean wide;

  PlainNumbers(Slice in, int count, int width) {
    this.data = in.data;
    this.origin = in.skip((long) count * width);
    this.count = count;
    this.wide = width == 8;
  }

  @Override
  public Vector range(int from, int to) {
    Objects.checkFromToIndex(from, to, count);
    long[] values = new long[to - from];
    if (wide) {
      ByteBuffer.wrap(data, origin + 8 * from, 8 * values.length)
          .order(ByteOrder.LITTLE_ENDIAN)
          .asLongBuffer()
          .get(values);
    } else {
      byte[] bytes = data;
      for (int i = 0, at = origin + 4 * from; i < values.length; i++, at += 4) {
        values[i] = RawMemory.getInt(bytes, at);
      }
    }
    return FixedVector.of(values);
  }

  @Override
  public Vector at(int[] indexes, int shift) {
    long[] values = new long[indexes.length];
    byte[] bytes = data;
    if (indexes.length > 0) {
      Objects.checkFromToIndex(indexes[0] + shift, indexes[indexes.length - 1] + shift + 1, count);
    }
    if (wide) {
      for (int i = 0, base = origin + 8 * shift; i < values.length; i++) {
        values[i] = RawMemory.getLong(bytes, base + 8 * indexes[i]);
      }
    } else {
      for (int i = 0, base = origin + 4 * shift; i < values.length; i++) {
        values[i] = RawMemory.getInt(bytes, base + 4 * indexes[i]);
      }
    }
    return FixedVector.of(values);
  }
}
