package io.spindle.sql.parquet.encoding;

import io.spindle.codec.RawMemory;
import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/**
 * Opens a page's values as they are stored: booleans and numbers, floats too, as their bits with
 * the sign extended, and everything else as bytes that point into the page.
 */
public final class Decoders {
  private Decoders() {}

  /** Whether vectors of a type point into their page, so that its buffer cannot be used again. */
  public static boolean isBytes(Type type) {
    return type == Type.BYTE_ARRAY || type == Type.FIXED_LEN_BYTE_ARRAY || type == Type.INT96;
  }

  /** The bytes of each value of a type other than boolean and byte array. */
  public static int widthOf(SchemaElement column) {
    return switch (column.type) {
      case INT32, FLOAT -> 4;
      case INT64, DOUBLE -> 8;
      case INT96 -> 12;
      default -> column.type_length;
    };
  }

  /**
   * @param count at least 1
   */
  public static PageValues open(Encoding encoding, SchemaElement column, Slice in, int count) {
    Type type = column.type;
    if (encoding == Encoding.PLAIN) {
      return plain(column, in, count);
    } else if (encoding == Encoding.RLE && type == Type.BOOLEAN) {
      return PageValues.of(
          FixedVector.of(
              Arrays.stream(new Runs(in.take(in.readInt()), 1, count).toArray())
                  .asLongStream()
                  .toArray()));
    } else if (encoding == Encoding.DELTA_BINARY_PACKED
        && (type == Type.INT32 || type == Type.INT64)) {
      return PageValues.of(FixedVector.of(Deltas.numbers(in, count, type == Type.INT32)));
    } else if (encoding == Encoding.DELTA_LENGTH_BYTE_ARRAY && type == Type.BYTE_ARRAY) {
      return PageValues.of(Deltas.lengthsThenBytes(in, count));
    } else if (encoding == Encoding.DELTA_BYTE_ARRAY && isBytes(type)) {
      return PageValues.of(Deltas.prefixed(in, count));
    } else if (encoding == Encoding.BYTE_STREAM_SPLIT
        && type != Type.BOOLEAN
        && type != Type.BYTE_ARRAY) {
      return plain(column, interleave(in, count, widthOf(column)), count);
    }
    throw ReadFaults.refused(
        "The column `%s` holds %s in the encoding %s, which is not supported.",
        column.name, type, encoding);
  }

  public static PageValues plain(SchemaElement column, Slice in, int count) {
    return switch (column.type) {
      case BOOLEAN -> PageValues.of(booleans(in, count));
      case BYTE_ARRAY -> PageValues.of(lengthPrefixed(in, count));
      case FIXED_LEN_BYTE_ARRAY, INT96 -> PageValues.of(fixedLength(in, count, widthOf(column)));
      default -> new PlainNumbers(in, count, widthOf(column));
    };
  }

  private static Vector booleans(Slice in, int count) {
    int origin = in.skip((count + 7L) >>> 3);
    long[] values = new long[count];
    for (int i = 0; i < count; i++) {
      values[i] = ((long) in.data[origin + (i >>> 3)] >>> (i & 7)) & 1;
    }
    return FixedVector.of(values);
  }

  private static Vector lengthPrefixed(Slice in, int count) {
    byte[] data = in.data;
    int end = in.end;
    int position = in.skip(4L * count);
    int[] starts = new int[count];
    int[] ends = new int[count];
    for (int i = 0; i < count; i++) {
      int length = RawMemory.getInt(data, position);
      position += 4;
      if (length < 0 || length > end - position) {
        throw ReadFaults.corrupt("A page ends before its values do.");
      }
      starts[i] = position;
      position += length;
      ends[i] = position;
    }
    return new BytesVector(count, data, starts, ends, null);
  }

  private static Vector fixedLength(Slice in, int count, int width) {
    int position = in.skip((long) count * width);
    int[] starts = new int[count];
    int[] ends = new int[count];
    for (int i = 0; i < count; i++) {
      starts[i] = position;
      position += width;
      ends[i] = position;
    }
    return new BytesVector(count, in.data, starts, ends, null);
  }

  private static Slice interleave(Slice in, int count, int width) {
    int origin = in.skip((long) count * width);
    byte[] plain = new byte[count * width + Slice.PADDING];
    for (int stream = 0; stream < width; stream++) {
      for (int i = 0, from = origin + stream * count; i < count; i++) {
        plain[i * width + stream] = in.data[from + i];
      }
    }
    return new Slice(plain, 0, count * width);
  }
}
