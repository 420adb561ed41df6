package io.spindle.sql.vector;

import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.RawMemory;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Longs as their minimum, a width from 0 to 8, and each one's excess in that many bytes. */
final class PackedLongs {
  private PackedLongs() {}

  static void write(long[] values, int size, ByteWriter out) {
    long min = Long.MAX_VALUE;
    long max = Long.MIN_VALUE;
    for (int i = 0; i < size; i++) {
      min = Math.min(min, values[i]);
      max = Math.max(max, values[i]);
    }
    int width = (71 - Long.numberOfLeadingZeros(max - min)) >>> 3;
    out.writeLong(min);
    out.writeByte(width);
    byte[] bytes = out.reserve((long) size * width + 8);
    int at = out.position();
    for (int i = 0; width > 0 && i < size; i++, at += width) {
      RawMemory.putLong(bytes, at, values[i] - min);
    }
    out.position(at);
  }

  /** Passes over {@code size} values, and returns the given rows of them or else all. */
  static long[] read(ByteReader in, int size, int @Nullable [] rows) {
    long min = in.readLong();
    int width = in.readUnsignedByte();
    byte[] bytes = in.array();
    int start = in.skip(size * width);
    Objects.checkFromToIndex(start, in.position(), bytes.length);
    long[] values = new long[rows == null ? size : rows.length];
    if (width == 0) {
      Arrays.fill(values, min);
    } else if (rows == null) {
      for (int i = 0; i < size; i++) {
        values[i] = min + RawMemory.getUnsigned(bytes, start + i * width, width);
      }
    } else {
      for (int i = 0; i < rows.length; i++) {
        values[i] = min + RawMemory.getUnsigned(bytes, start + rows[i] * width, width);
      }
    }
    return values;
  }
}
