package io.spindle.sql.orc;

import java.util.Iterator;

/** Reads bytes, or booleans packed into bytes, that are stored as runs. */
final class ByteRuns {
  private final StreamIn in;
  private int left;
  private int repeated;
  private int bits;
  private int bitsLeft;

  ByteRuns(StreamIn in) {
    this.in = in;
  }

  void seek(Iterator<Long> positions, boolean isBits) {
    in.seek(positions);
    left = 0;
    bitsLeft = 0;
    for (long skipped = positions.next(); skipped > 0; skipped--) {
      next();
    }
    for (long skipped = isBits ? positions.next() : 0; skipped > 0; skipped--) {
      nextBit();
    }
  }

  int next() {
    if (left == 0) {
      int header = (byte) in.readByte();
      left = header < 0 ? -header : header + 3;
      repeated = header < 0 ? -1 : in.readByte();
    }
    left--;
    return repeated < 0 ? in.readByte() : repeated;
  }

  int nextBit() {
    if (bitsLeft == 0) {
      bits = next();
      bitsLeft = 8;
    }
    return bits >> --bitsLeft & 1;
  }
}
