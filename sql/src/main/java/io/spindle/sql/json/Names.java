package io.spindle.sql.json;

import io.spindle.codec.RawMemory;
import io.spindle.sql.vector.Hashing;
import java.util.Arrays;

/** Numbers the names of an object's fields, and finds them by their bytes. For one thread. */
final class Names {
  static final int UNKNOWN = -2;

  private byte[][] keys = new byte[16][];
  private int[] values = new int[16];
  private int size;

  int size() {
    return size;
  }

  /** The number that a string token's bytes were given, or {@link #UNKNOWN}. */
  int find(Tape tape, int token) {
    int slot = slotOf(tape.data, tape.starts[token], tape.ends[token]);
    return keys[slot] == null ? UNKNOWN : values[slot];
  }

  void put(Tape tape, int token, int value) {
    if (4 * ++size > keys.length) {
      byte[][] oldKeys = keys;
      int[] oldValues = values;
      keys = new byte[2 * oldKeys.length][];
      values = new int[keys.length];
      for (int i = 0; i < oldKeys.length; i++) {
        if (oldKeys[i] != null) {
          insert(oldKeys[i], oldValues[i]);
        }
      }
    }
    insert(Arrays.copyOfRange(tape.data, tape.starts[token], tape.ends[token]), value);
  }

  private void insert(byte[] key, int value) {
    int slot = slotOf(key, 0, key.length);
    keys[slot] = key;
    values[slot] = value;
  }

  private int slotOf(byte[] data, int from, int to) {
    long hash = (long) to - from;
    int at = from;
    for (; to - at > 8; at += 8) {
      hash = Hashing.mix(hash + RawMemory.getLong(data, at));
    }
    hash += at == to ? 0 : RawMemory.getUnsigned(data, at, to - at);
    int mask = keys.length - 1;
    int slot = (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32) & mask;
    while (keys[slot] != null && !isSame(keys[slot], data, from, to)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static boolean isSame(byte[] key, byte[] data, int from, int to) {
    int length = to - from;
    if (key.length != length) {
      return false;
    }
    return (length == 0 || length > 8)
        ? Arrays.equals(key, 0, length, data, from, to)
        : RawMemory.getUnsigned(key, 0, length) == RawMemory.getUnsigned(data, from, length);
  }
}
