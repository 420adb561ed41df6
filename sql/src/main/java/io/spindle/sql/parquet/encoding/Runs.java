package io.spindle.sql.parquet.encoding;

import io.spindle.codec.RawMemory;
import io.spindle.sql.file.ReadFaults;
import java.util.Arrays;
import java.util.Objects;

/**
 * Small numbers as repeated and bit-packed runs: levels, dictionary ids and booleans. The runs are
 * indexed first, so that any of the numbers can be read without the others.
 */
public final class Runs {
  private final byte[] data;
  private final int width;
  private int count;

  /** Where each run starts among the numbers, and after them where the last one ends. */
  private int[] firsts = new int[48];

  /** A run's number if it repeats, and otherwise the complement of the position of its bytes. */
  private int[] contents = new int[48];

  public Runs(Slice in, int width, int size) {
    if (width > 32) {
      throw ReadFaults.corrupt("A page has numbers of %d bits.", width);
    }
    this.data = in.data;
    this.width = width;
    for (int first = 0; first < size; count++) {
      if (count + 1 == firsts.length) {
        firsts = Arrays.copyOf(firsts, 4 * firsts.length);
        contents = Arrays.copyOf(contents, firsts.length);
      }
      long header = in.readVarint() & 0xffffffffL;
      boolean packed = (header & 1) == 1;
      int length = (int) Math.min(packed ? (header >>> 1) * 8 : header >>> 1, size - first);
      if (packed) {
        contents[count] = ~in.skip(((long) length * width + 7) >>> 3);
      } else {
        contents[count] =
            RawMemory.getInt(data, in.skip((width + 7) >>> 3))
                & (int) ((1L << width) - 1)
                & Integer.MAX_VALUE;
      }
      first += length;
      firsts[count + 1] = first;
    }
  }

  /** Whether it is plain from the runs alone that every number is {@code value}. */
  public boolean isAll(int value) {
    for (int run = 0; run < count; run++) {
      if (contents[run] != value) {
        return false;
      }
    }
    return true;
  }

  /** For numbers of one bit: sets those of a bit set, which has a word to spare. */
  void copyBits(long[] words) {
    for (int run = 0; run < count; run++) {
      int content = contents[run];
      for (int at = firsts[run]; content != 0 && at < firsts[run + 1]; at += Long.SIZE) {
        long bits =
            content > 0 ? -1 : RawMemory.getLong(data, ~content + ((at - firsts[run]) >>> 3));
        bits &= -1L >>> (Long.SIZE - Math.min(Long.SIZE, firsts[run + 1] - at));
        words[at >>> 6] |= bits << at;
        words[(at >>> 6) + 1] |= bits >>> 1 >>> ~at;
      }
    }
  }

  public int[] toArray() {
    int[] all = new int[firsts[count]];
    read(0, all.length, all);
    return all;
  }

  /** The last run that starts at or before an index. Runs may be empty. */
  private int runAt(int index) {
    int found = Arrays.binarySearch(firsts, 0, count, index);
    return found >= 0 ? found : ~found - 1;
  }

  /** Puts the numbers from {@code from} up to {@code to} at the start of {@code out}. */
  public void read(int from, int to, int[] out) {
    for (int index = from, run = runAt(from); index < to; run++) {
      int end = Math.min(to, firsts[run + 1]);
      if (contents[run] >= 0) {
        Arrays.fill(out, index - from, end - from, contents[run]);
      } else {
        unpack(~contents[run], index - firsts[run], end - firsts[run], out, index - from);
      }
      index = end;
    }
  }

  /** Puts the numbers at ascending indexes, each moved by {@code shift}, into {@code out}. */
  public void read(int[] indexes, int shift, int[] out) {
    byte[] bytes = data;
    long bits = width;
    long mask = (1L << width) - 1;
    for (int i = 0, run = indexes.length == 0 ? 0 : runAt(indexes[0] + shift);
        i < indexes.length;
        run++) {
      int limit = firsts[Objects.checkIndex(run, count) + 1] - shift;
      int content = contents[run];
      if (content >= 0) {
        for (; i < indexes.length && indexes[i] < limit; i++) {
          out[i] = content;
        }
      } else {
        long origin = 8L * ~content + (shift - firsts[run]) * bits;
        for (; i < indexes.length && indexes[i] < limit; i++) {
          long bit = origin + indexes[i] * bits;
          out[i] = (int) ((RawMemory.getLong(bytes, (int) (bit >>> 3)) >>> (bit & 7)) & mask);
        }
      }
    }
  }

  /**
   * Eight numbers fill a whole number of bytes, and one or two loads hold them if they are small.
   */
  private void unpack(int origin, int from, int to, int[] out, int outStart) {
    int head = Math.min(to, (from + 7) & ~7);
    int groups = (to - head) >>> 3;
    unpackEach(origin, from, head, out, outStart);
    int at = outStart + head - from;
    if (width <= 16) {
      unpackGroups(data, origin + (head >>> 3) * width, width, out, at, at + 8 * groups);
      unpackEach(origin, head + 8 * groups, to, out, at + 8 * groups);
    } else {
      unpackEach(origin, head, to, out, at);
    }
  }

  private void unpackEach(int origin, int from, int to, int[] out, int outStart) {
    byte[] bytes = data;
    int bits = width;
    long mask = (1L << bits) - 1;
    long bit = 8L * origin + (long) from * bits;
    for (int at = outStart, end = outStart + to - from; at < end; at++, bit += bits) {
      out[at] = (int) ((RawMemory.getLong(bytes, (int) (bit >>> 3)) >>> (bit & 7)) & mask);
    }
  }

  private static void unpackGroups(
      byte[] bytes, int origin, int width, int[] out, int from, int to) {
    int mask = (1 << width) - 1;
    int twice = 2 * width;
    int thrice = 3 * width;
    int half = width >>> 1;
    int halfShift = 4 * (width & 1);
    for (int at = from, position = origin; at < to; at += 8, position += width) {
      long low = RawMemory.getLong(bytes, position);
      long high = RawMemory.getLong(bytes, position + half) >>> halfShift;
      out[at] = (int) low & mask;
      out[at + 1] = (int) (low >>> width) & mask;
      out[at + 2] = (int) (low >>> twice) & mask;
      out[at + 3] = (int) (low >>> thrice) & mask;
      out[at + 4] = (int) high & mask;
      out[at + 5] = (int) (high >>> width) & mask;
      out[at + 6] = (int) (high >>> twice) & mask;
      out[at + 7] = (int) (high >>> thrice) & mask;
    }
  }

  /** The bits that numbers up to {@code max} need. */
  public static int widthOf(int max) {
    return 32 - Integer.numberOfLeadingZeros(max);
  }
}
