package io.spindle.sql.orc;

import io.spindle.codec.ByteWriter;
import io.spindle.codec.RawMemory;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** One stream of a stripe that is being written, with the encodings of its values. */
final class StreamOut {
  private static final int LONGEST_LITERALS = 128;

  private final ChunkCodec codec;
  private final ByteWriter plain = new ByteWriter(256);
  private final ByteWriter stored = new ByteWriter(16);
  private final byte[] pending = new byte[LONGEST_LITERALS];
  private int pendingCount;
  private int bits;
  private int bitCount;

  /** How many numbers of a {@link #position} are needed to find a value. */
  enum Form {
    PLAIN(2),
    RUNS(3),
    BITS(4);

    final int length;

    Form(int length) {
      this.length = length;
    }
  }

  StreamOut(ChunkCodec codec) {
    this.codec = codec;
  }

  static byte[] compressed(byte[] message, ChunkCodec codec) throws IOException {
    StreamOut stream = new StreamOut(codec);
    stream.plain.write(message, 0, message.length);
    return stream.finish().toByteArray();
  }

  ByteWriter plain() {
    return plain;
  }

  long size() {
    return (long) plain.position() + stored.position();
  }

  long heldBytes() {
    return (long) plain.array().length + stored.array().length;
  }

  /** Compresses the whole chunks that have gathered. */
  void settle() throws IOException {
    int done = 0;
    for (;
        codec.compresses() && plain.position() - done >= codec.chunkSize();
        done += codec.chunkSize()) {
      codec.compress(plain.array(), done, codec.chunkSize(), stored);
    }
    if (done > 0) {
      System.arraycopy(plain.array(), done, plain.array(), 0, plain.position() - done);
      plain.position(plain.position() - done);
    }
  }

  /**
   * Where the next value will be, once the stream has settled: its chunk, byte, place in a run, and
   * bit.
   */
  List<Long> position() {
    return List.of(
        (long) stored.position(), (long) plain.position(), (long) pendingCount, (long) bitCount);
  }

  ByteWriter finish() throws IOException {
    while (bitCount > 0) {
      addBit(0);
    }
    flushBytes();
    settle();
    if (codec.compresses() && plain.position() > 0) {
      codec.compress(plain.array(), 0, plain.position(), stored);
    }
    return codec.compresses() ? stored : plain;
  }

  void addBit(int bit) {
    bits = bits << 1 | bit;
    if (++bitCount == 8) {
      bitCount = 0;
      addByte(bits);
    }
  }

  void addOnes(int count) {
    int left = count;
    for (; left > 0 && bitCount > 0; left--) {
      addBit(1);
    }
    for (; left >= 8; left -= 8) {
      addByte(0xFF);
    }
    for (; left > 0; left--) {
      addBit(1);
    }
  }

  void addByte(int value) {
    pending[pendingCount++] = (byte) value;
    if (pendingCount == LONGEST_LITERALS) {
      flushBytes();
    }
  }

  private void flushBytes() {
    if (pendingCount > 0) {
      boolean repeats =
          pendingCount >= 3
              && Arrays.equals(pending, 0, pendingCount - 1, pending, 1, pendingCount);
      plain.writeByte(repeats ? pendingCount - 3 : -pendingCount);
      plain.write(pending, 0, repeats ? 1 : pendingCount);
      pendingCount = 0;
    }
  }

  static long toZigzag(long value) {
    return value << 1 ^ value >> 63;
  }

  void addVarint(long value) {
    long rest = value;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      plain.writeByte((int) rest | 0x80);
    }
    plain.writeByte((int) rest);
  }

  /** Runs of the second version: even steps, or values packed at one width. */
  void addIntegers(long[] values, int count, boolean isSigned) {
    for (int from = 0; from < count; from += IntegerRuns.LONGEST_RUN) {
      addRun(values, from, Math.min(count, from + IntegerRuns.LONGEST_RUN), isSigned);
    }
  }

  private void addRun(long[] values, int from, int to, boolean isSigned) {
    long step = to - from > 2 ? values[from + 1] - values[from] : 0;
    long uneven = to - from > 2 && step == (int) step ? 0 : 1;
    long used = 0;
    for (int i = from; i < to; i++) {
      uneven |= values[i] - values[from] - (i - from) * step;
      used |= isSigned ? toZigzag(values[i]) : values[i];
    }
    int needed = 64 - Long.numberOfLeadingZeros(used | 1);
    // Whole bytes compress better, and are faster to read.
    int width = needed <= 2 ? needed : needed <= 4 ? 4 : (needed + 7) & ~7;
    plain.writeByte(
        (uneven == 0 ? 0xC0 : 0x40 | IntegerRuns.codeOf(width) << 1) | (to - from - 1) >> 8);
    plain.writeByte(to - from - 1);
    if (uneven == 0) {
      addVarint(isSigned ? toZigzag(values[from]) : values[from]);
      addVarint(toZigzag(step));
    } else {
      pack(values, from, to, width, isSigned);
    }
  }

  private void pack(long[] values, int from, int to, int width, boolean isSigned) {
    int length = ((to - from) * width + 7) >>> 3;
    byte[] bytes = plain.reserve(length + 8L);
    int origin = plain.position();
    Arrays.fill(bytes, origin, origin + length, (byte) 0);
    for (int i = from, bit = 0; i < to; i++, bit += width) {
      long value = isSigned ? toZigzag(values[i]) : values[i];
      if (width >= 8) {
        RawMemory.putLong(bytes, origin + (bit >>> 3), Long.reverseBytes(value << (64 - width)));
      } else {
        bytes[origin + (bit >>> 3)] |= (byte) (value << (8 - width - (bit & 7)));
      }
    }
    plain.position(origin + length);
  }
}
