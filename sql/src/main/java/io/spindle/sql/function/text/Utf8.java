package io.spindle.sql.function.text;

/** Characters within a range of UTF-8 bytes. */
final class Utf8 {
  private Utf8() {}

  static boolean continues(byte value) {
    return (value & 0xC0) == 0x80;
  }

  static int count(byte[] data, int from, int to) {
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
