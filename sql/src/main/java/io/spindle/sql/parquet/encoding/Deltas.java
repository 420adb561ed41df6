package io.spindle.sql.parquet.encoding;

import io.spindle.codec.RawMemory;
import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.vector.BytesVector;

/** The three delta encodings. */
final class Deltas {
  private Deltas() {}

  /** DELTA_BINARY_PACKED. Sums wrap around, in 32 bits if {@code narrow}. */
  static long[] numbers(Slice in, int count, boolean narrow) {
    long blockSize = in.readVarint();
    long miniblocks = in.readVarint();
    long stored = in.readVarint();
    if (stored != count
        || miniblocks <= 0
        || blockSize <= 0
        || blockSize > Integer.MAX_VALUE
        || blockSize % (8 * Math.min(miniblocks, blockSize)) != 0) {
      throw ReadFaults.corrupt("A delta-encoded page has an impossible header.");
    }
    int perMiniblock = (int) (blockSize / miniblocks);
    long[] values = new long[count];
    values[0] = in.readZigzag();
    for (int at = 1; at < count; ) {
      long minDelta = in.readZigzag();
      Slice widths = in.take(miniblocks);
      while (at < count && widths.remaining() > 0) {
        int width = widths.readByte();
        if (width > 64) {
          throw ReadFaults.corrupt("A page has numbers of %d bits.", width);
        }
        int length = Math.min(perMiniblock, count - at);
        // The last miniblock is padded, except by some writers where the page ends with it.
        long needed = ((long) length * width + 7) >>> 3;
        int origin =
            in.skip(Math.max(needed, Math.min((long) perMiniblock * width / 8, in.remaining())));
        accumulate(in.data, origin, width, minDelta, values, at, at + length);
        at += length;
      }
    }
    for (int i = 0; narrow && i < count; i++) {
      values[i] = (int) values[i];
    }
    return values;
  }

  private static void accumulate(
      byte[] data, int origin, int width, long minDelta, long[] values, int from, int to) {
    long mask = width == 64 ? -1 : (1L << width) - 1;
    long value = values[from - 1];
    long bit = 8L * origin;
    for (int i = from; i < to; i++, bit += width) {
      long delta = RawMemory.getLong(data, (int) (bit >>> 3)) >>> (bit & 7);
      if (width > 56) {
        delta |= (long) data[(int) (bit >>> 3) + 8] << 1 << (63 - (bit & 7));
      }
      value += minDelta + (delta & mask);
      values[i] = value;
    }
  }

  /** DELTA_LENGTH_BYTE_ARRAY. */
  static BytesVector lengthsThenBytes(Slice in, int count) {
    long[] lengths = numbers(in, count, true);
    int[] starts = new int[count];
    int[] ends = new int[count];
    for (int i = 0; i < count; i++) {
      starts[i] = in.skip(lengths[i]);
      ends[i] = starts[i] + (int) lengths[i];
    }
    return new BytesVector(count, in.data, starts, ends, null);
  }

  /** DELTA_BYTE_ARRAY, in which each value starts with a prefix of the one before. */
  static BytesVector prefixed(Slice in, int count) {
    long[] prefixes = numbers(in, count, true);
    BytesVector suffixes = lengthsThenBytes(in, count);
    int[] starts = new int[count];
    int[] ends = new int[count];
    int total = 0;
    for (int i = 0; i < count; i++) {
      if (prefixes[i] < 0 || prefixes[i] > (i == 0 ? 0 : total - starts[i - 1])) {
        throw ReadFaults.corrupt("A value shares more bytes with the one before than that has.");
      }
      starts[i] = total;
      total = Math.toIntExact(total + prefixes[i] + suffixes.lengthAt(i));
      ends[i] = total;
    }
    byte[] data = new byte[total];
    for (int i = 0; i < count; i++) {
      System.arraycopy(data, starts[Math.max(0, i - 1)], data, starts[i], (int) prefixes[i]);
      System.arraycopy(
          in.data, suffixes.starts()[i], data, starts[i] + (int) prefixes[i], suffixes.lengthAt(i));
    }
    return new BytesVector(count, data, starts, ends, null);
  }
}
