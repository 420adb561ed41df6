package io.spindle.sql.parquet.encoding;

import io.spindle.codec.ByteWriter;
import io.spindle.codec.RawMemory;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/** Writes values in the encodings that every reader has. */
public final class Encoders {
  /** A shorter repeat is packed with its neighbours, which is faster to read. */
  private static final int SHORTEST_REPEAT = 16;

  private Encoders() {}

  /** Writes what {@link Runs} reads. */
  public static void runs(int[] numbers, int count, int width, ByteWriter out) {
    int packedFrom = 0;
    for (int at = 0; at < count; ) {
      int end = at + 1;
      while (end < count && numbers[end] == numbers[at]) {
        end++;
      }
      if (end - at >= SHORTEST_REPEAT) {
        pack(numbers, packedFrom, at, width, out);
        varint((long) (end - at) << 1, out);
        out.writeLow(numbers[at], (width + 7) >>> 3);
        packedFrom = end;
        at = end;
      } else {
        at += 8; // Only the last packed run may end inside a group of eight.
      }
    }
    pack(numbers, packedFrom, count, width, out);
  }

  private static void pack(int[] numbers, int from, int to, int width, ByteWriter out) {
    if (from < to) {
      int groups = (to - from + 7) >>> 3;
      varint((long) groups << 1 | 1, out);
      bits(numbers, from, to, width, out);
    }
  }

  /** Bit-packed numbers, with zeros up to a multiple of eight of them. */
  public static void bits(int[] numbers, int from, int to, int width, ByteWriter out) {
    int length = ((to - from + 7) >>> 3) * width;
    byte[] bytes = out.reserve(length + 8L);
    int at = out.position();
    int end = at + length;
    long pending = 0;
    int filled = 0;
    for (int i = from; i < to; i++) {
      pending |= (long) numbers[i] << filled;
      filled += width;
      if (filled >= 32) {
        RawMemory.putInt(bytes, at, (int) pending);
        at += 4;
        pending >>>= 32;
        filled -= 32;
      }
    }
    Arrays.fill(bytes, at, end, (byte) 0);
    RawMemory.putInt(bytes, at, (int) pending);
    out.position(end);
  }

  private static void varint(long value, ByteWriter out) {
    long rest = value;
    for (; rest >= 0x80; rest >>>= 7) {
      out.writeByte((int) rest | 0x80);
    }
    out.writeByte((int) rest);
  }

  /**
   * The plain encoding of any type but boolean.
   *
   * @param stored as {@link Decoders} would give them
   */
  public static void plain(SchemaElement column, Vector stored, ByteWriter out) {
    int count = stored.size();
    if (stored instanceof FixedVector numbers) {
      int width = Decoders.widthOf(column);
      long[] values = numbers.values();
      byte[] bytes = out.reserve((long) count * width + 8);
      int at = out.position();
      for (int i = 0; i < count; i++, at += width) {
        RawMemory.putLong(bytes, at, values[i]);
      }
      out.position(at);
      return;
    }
    BytesVector strings = stored.asBytes();
    for (int i = 0; i < count; i++) {
      if (column.type == Type.BYTE_ARRAY) {
        out.writeInt(strings.lengthAt(i));
      }
      out.write(strings.data(), strings.starts()[i], strings.lengthAt(i));
    }
  }
}
