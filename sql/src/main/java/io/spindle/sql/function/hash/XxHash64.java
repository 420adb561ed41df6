package io.spindle.sql.function.hash;

import net.jpountz.xxhash.XXHash64;
import net.jpountz.xxhash.XXHashFactory;

/** The 64-bit xxHash, with numbers as their little-endian bytes. */
public final class XxHash64 extends ValueHash {
  private static final XXHash64 HASH = XXHashFactory.unsafeInstance().hash64();

  private static final long PRIME_1 = 0x9E3779B185EBCA87L;
  private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
  private static final long PRIME_3 = 0x165667B19E3779F9L;
  private static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
  private static final long PRIME_5 = 0x27D4EB2F165667C5L;

  @Override
  long ofInt(int value, long seed) {
    long hash = (seed + PRIME_5 + Integer.BYTES) ^ (Integer.toUnsignedLong(value) * PRIME_1);
    return avalanche(Long.rotateLeft(hash, 23) * PRIME_2 + PRIME_3);
  }

  @Override
  long ofLong(long value, long seed) {
    long hash = (seed + PRIME_5 + Long.BYTES) ^ (Long.rotateLeft(value * PRIME_2, 31) * PRIME_1);
    return avalanche(Long.rotateLeft(hash, 27) * PRIME_1 + PRIME_4);
  }

  private static long avalanche(long state) {
    long hash = (state ^ (state >>> 33)) * PRIME_2;
    hash = (hash ^ (hash >>> 29)) * PRIME_3;
    return hash ^ (hash >>> 32);
  }

  @Override
  long ofBytes(byte[] data, int from, int to, long seed) {
    return HASH.hash(data, from, to - from, seed);
  }
}
