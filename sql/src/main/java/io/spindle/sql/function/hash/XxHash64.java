package io.spindle.sql.function.hash;

import io.spindle.codec.RawMemory;
import net.jpountz.xxhash.XXHash64;
import net.jpountz.xxhash.XXHashFactory;

/**
 * The 64-bit xxHash, with numbers as their little-endian bytes. An instance belongs to one task.
 */
public final class XxHash64 extends ValueHash {
  private static final XXHash64 HASH = XXHashFactory.safeInstance().hash64();

  private final byte[] word = new byte[Long.BYTES];

  @Override
  long ofInt(int value, long seed) {
    RawMemory.putInt(word, 0, value);
    return HASH.hash(word, 0, Integer.BYTES, seed);
  }

  @Override
  long ofLong(long value, long seed) {
    RawMemory.putLong(word, 0, value);
    return HASH.hash(word, 0, Long.BYTES, seed);
  }

  @Override
  long ofBytes(byte[] data, int from, int to, long seed) {
    return HASH.hash(data, from, to - from, seed);
  }
}
