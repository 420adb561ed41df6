package io.spindle.sql.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.codec.RawMemory;
import io.spindle.sql.function.bind.Cursor;

/** Bytes to look for. */
record Needle(byte[] bytes) {
  static final long LOW_BITS = 0x0101_0101_0101_0101L;
  static final long HIGH_BITS = LOW_BITS << 7;

  /** A string argument, which must be read in no other way. */
  static Needle of(Cursor in, int index) {
    return in.parsed(index, text -> new Needle(text.getBytes(UTF_8)));
  }

  int length() {
    return bytes.length;
  }

  /** The caller has checked that there is room. */
  boolean isAt(byte[] data, int at) {
    for (int i = 0; i < bytes.length; i++) {
      if (data[at + i] != bytes[i]) {
        return false;
      }
    }
    return true;
  }

  /** Its first position within a range, or -1. */
  int find(byte[] data, int from, int to) {
    int gap = bytes.length - 1;
    int last = to - bytes.length;
    if (gap < 0) {
      return from <= to ? from : -1;
    }
    // Eight positions at a time are tested for the first and the last byte, perhaps past the range.
    long firstBytes = LOW_BITS * (bytes[0] & 0xFF);
    long lastBytes = LOW_BITS * (bytes[gap] & 0xFF);
    int at = from;
    for (int lastWord = Math.min(last, data.length - Long.BYTES - gap);
        at <= lastWord;
        at += Long.BYTES) {
      long differences =
          (RawMemory.getLong(data, at) ^ firstBytes)
              | (RawMemory.getLong(data, at + gap) ^ lastBytes);
      for (long hits = (differences - LOW_BITS) & ~differences & HIGH_BITS;
          hits != 0;
          hits &= hits - 1) {
        int candidate = at + (Long.numberOfTrailingZeros(hits) >>> 3);
        if (candidate <= last && isAt(data, candidate)) {
          return candidate;
        }
      }
    }
    for (; at <= last; at++) {
      if (isAt(data, at)) {
        return at;
      }
    }
    return -1;
  }
}
