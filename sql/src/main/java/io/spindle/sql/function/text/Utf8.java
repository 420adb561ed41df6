package io.spindle.sql.function.text;

import io.spindle.codec.RawMemory;

/** Characters within a range of UTF-8 bytes. */
final class Utf8 {
  private Utf8() {}

  static boolean continues(byte value) {
    return (value & 0xC0) == 0x80;
  }

  static boolean isAscii(byte[] data, int from, int to) {
    long all = 0;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      all |= RawMemory.getLong(data, at);
    }
    return ((at == to ? all : all | RawMemory.getUnsigned(data, at, to - at)) & Needle.HIGH_BITS)
        == 0;
  }

  static int count(byte[] data, int from, int to) {
    if (isAscii(data, from, to)) {
      return to - from;
    }
    int count = 0;
    for (int at = from; at < to; at++) {
      count += continues(data[at]) ? 0 : 1;
    }
    return count;
  }

  /** The position {@code characters} after {@code from}, or {@code to} if that comes first. */
  static int skip(byte[] data, int from, int to, long characters) {
    if (characters >= to - from) {
      return to;
    } else if (characters > 0 && isAscii(data, from, from + (int) characters + 1)) {
      return from + (int) characters;
    }
    int at = from;
    for (long left = characters; left > 0 && at < to; left--) {
      do {
        at++;
      } while (at < to && continues(data[at]));
    }
    return at;
  }
}
