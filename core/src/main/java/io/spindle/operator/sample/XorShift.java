package io.spindle.operator.sample;

import java.io.Serializable;
import java.nio.ByteBuffer;
import scala.util.hashing.MurmurHash3$;

/** Marsaglia's 64-bit xorshift generator (21, 35, 4), with its seed spread by MurmurHash3. */
public final class XorShift implements Serializable {
  private long state;

  public XorShift(long seed) {
    byte[] bytes = ByteBuffer.allocate(Long.BYTES).putLong(seed).array();
    int low = MurmurHash3$.MODULE$.bytesHash(bytes);
    this.state =
        (long) MurmurHash3$.MODULE$.bytesHash(bytes, low) << 32 | Integer.toUnsignedLong(low);
  }

  public long next(int bits) {
    state ^= state << 21;
    state ^= state >>> 35;
    state ^= state << 4;
    return state & ((1L << bits) - 1);
  }

  /** From 0 up to but not including 1. */
  double nextDouble() {
    return ((next(26) << 27) + next(27)) * 0x1.0p-53;
  }

  long nextLong() {
    return (next(32) << 32) + (int) next(32);
  }
}
