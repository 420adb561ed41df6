package io.spindle.codec;

/** A fast 64-bit hash of encoded values. It is unrelated to the hash that places keys. */
public final class ByteHash {
  private static final long FIRST = 0x9E3779B97F4A7C15L;
  private static final long SECOND = 0xD6E8FEB86659FD93L;

  private ByteHash() {}

  public static long of(long low, long high) {
    long mixed = (low ^ Long.rotateLeft(high * SECOND, 29)) * FIRST;
    mixed = (mixed ^ (mixed >>> 32)) * SECOND;
    return mixed ^ (mixed >>> 32);
  }

  /** The range must not be empty. */
  public static long of(byte[] bytes, int from, int to, long seed) {
    long state = seed * FIRST + to - from;
    int at = from;
    for (; to - at > 8; at += 8) {
      state = Long.rotateLeft((state ^ RawMemory.getLong(bytes, at)) * FIRST, 31);
    }
    return of(RawMemory.getUnsigned(bytes, at, to - at), state);
  }
}
