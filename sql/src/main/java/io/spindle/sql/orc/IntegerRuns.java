package io.spindle.sql.orc;

import io.spindle.codec.RawMemory;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;

/** Reads whole numbers in either version of the run-length encoding. */
final class IntegerRuns {
  static final int LONGEST_RUN = 512;

  /** The numbers of bits that a header's five bits stand for. */
  private static final int[] WIDTHS =
      IntStream.concat(IntStream.rangeClosed(1, 24), IntStream.of(26, 28, 30, 32, 40, 48, 56, 64))
          .toArray();

  private final StreamIn in;
  private final boolean isSigned;
  private final boolean isFirstVersion;
  private final long[] run = new long[LONGEST_RUN];
  private int position;
  private int length;

  IntegerRuns(StreamIn in, boolean isSigned, boolean isFirstVersion) {
    this.in = in;
    this.isSigned = isSigned;
    this.isFirstVersion = isFirstVersion;
  }

  static int codeOf(int width) {
    int found = Arrays.binarySearch(WIDTHS, width);
    return found >= 0 ? found : ~found;
  }

  static long fromZigzag(long value) {
    return value >>> 1 ^ -(value & 1);
  }

  void seek(Iterator<Long> positions) {
    in.seek(positions);
    position = length;
    read(Math.toIntExact(positions.next()));
  }

  long[] read(int count) {
    long[] values = new long[count];
    for (int done = 0, some; done < count; done += some) {
      if (position == length) {
        position = 0;
        length = isFirstVersion ? readOldRun() : readRun();
      }
      some = Math.min(count - done, length - position);
      System.arraycopy(run, position, values, done, some);
      position += some;
    }
    return values;
  }

  private long readValue() {
    return isSigned ? fromZigzag(in.readVarint()) : in.readVarint();
  }

  private int readOldRun() {
    int header = (byte) in.readByte();
    if (header >= 0) {
      int step = (byte) in.readByte();
      return steps(readValue(), step, header + 3);
    }
    for (int i = 0; i < -header; i++) {
      run[i] = readValue();
    }
    return -header;
  }

  private int steps(long first, long step, int count) {
    for (int i = 0; i < count; i++) {
      run[i] = first + i * step;
    }
    return count;
  }

  private int readRun() {
    int header = in.readByte();
    if (header >> 6 == 0) {
      long value = readBigEndian((header >> 3) + 1);
      return steps(isSigned ? fromZigzag(value) : value, 0, (header & 7) + 3);
    }
    int code = header >> 1 & 31;
    int count = ((header & 1) << 8 | in.readByte()) + 1;
    if (header >> 6 == 1) {
      unpack(run, 0, count, WIDTHS[code]);
      for (int i = 0; isSigned && i < count; i++) {
        run[i] = fromZigzag(run[i]);
      }
    } else if (header >> 6 == 2) {
      readPatched(count, WIDTHS[code]);
    } else {
      readDeltas(count, code);
    }
    return count;
  }

  private void readDeltas(int count, int code) {
    long first = readValue();
    long step = fromZigzag(in.readVarint());
    steps(first, step, code == 0 ? count : 2);
    if (code != 0) {
      unpack(run, 2, count, WIDTHS[code]);
      for (int i = 2; i < count; i++) {
        run[i] = step < 0 ? run[i - 1] - run[i] : run[i - 1] + run[i];
      }
    }
  }

  private void readPatched(int count, int width) {
    int third = in.readByte();
    int fourth = in.readByte();
    int baseBytes = (third >> 5) + 1;
    int patchWidth = WIDTHS[third & 31];
    long stored = readBigEndian(baseBytes);
    long sign = 1L << (8 * baseBytes - 1);
    long base = (stored & sign) == 0 ? stored : -(stored & ~sign);
    unpack(run, 0, count, width);
    long[] patches = new long[fourth & 31];
    unpack(
        patches, 0, patches.length, WIDTHS[codeOf(Math.min(64, patchWidth + (fourth >> 5) + 1))]);
    int at = 0;
    for (long patch : patches) {
      at += (int) (patch >>> patchWidth);
      run[at] |= (patch & ((1L << patchWidth) - 1)) << width;
    }
    for (int i = 0; i < count; i++) {
      run[i] += base;
    }
  }

  private long readBigEndian(int bytes) {
    long value = 0;
    for (int i = 0; i < bytes; i++) {
      value = value << 8 | in.readByte();
    }
    return value;
  }

  /** A width above 32 is whole bytes, so one load holds any value. */
  private void unpack(long[] out, int from, int to, int width) {
    int origin = in.take((Math.max(0, to - from) * width + 7) >>> 3);
    byte[] bytes = in.taken();
    int drop = 64 - width;
    for (int i = from, bit = 0; i < to; i++, bit += width) {
      out[i] =
          Long.reverseBytes(RawMemory.getLong(bytes, origin + (bit >>> 3))) << (bit & 7) >>> drop;
    }
  }
}
