package io.spindle.table;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteHash;
import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.KeyHashes;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import io.spindle.heap.GrowingSize;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Numbers distinct keys from zero, in the order they first appear.
 *
 * <p>Exact keys (see {@link Tags}) are compared as bytes, and those of up to 16 bytes live in two
 * words with no pointer to follow. Any other key is kept as an object and compared by its own
 * {@code equals}. Both kinds share the table, since one never equals the other.
 */
final class KeyIndex {
  static final int SHORT_KEY = 16;

  // Unused tags, which mark the keys that do not fit in their two words.
  private static final long LONG_KEY = 0x7E;
  private static final long OBJECT_KEY = 0x7F;

  private static final int FIRST_CAPACITY = 16;
  private static final int CACHED_SLOTS = 1 << 14;

  private final RecordCodec codec;
  private final Consumer<Object> objectKeyCheck;
  private final ByteWriter scratch = new ByteWriter(32);
  private final ByteReader reader = new ByteReader(scratch.array());

  /** A key's hash in the high half and its number plus one in the low half; zero if free. */
  private long[] slots = new long[2 * FIRST_CAPACITY];

  private long[] words = new long[2 * FIRST_CAPACITY];
  private ByteWriter longKeys = new ByteWriter(0);
  private @Nullable Object[] objects = {};
  private GrowingSize objectSize = new GrowingSize();
  private int size;

  @SuppressWarnings("unused") // Keeps the loads that only warm the cache from being optimised away.
  private long touched;

  /**
   * @param objectKeyCheck sees each new key that is kept as an object, and may refuse it
   */
  KeyIndex(RecordCodec codec, Consumer<Object> objectKeyCheck) {
    this.codec = codec;
    this.objectKeyCheck = objectKeyCheck;
  }

  static long lowWord(byte[] bytes, int from, int to) {
    return RawMemory.getUnsigned(bytes, from, Math.min(8, to - from));
  }

  static long highWord(byte[] bytes, int from, int to) {
    return to - from <= 8 ? 0 : RawMemory.getUnsigned(bytes, from + 8, to - from - 8);
  }

  int size() {
    return size;
  }

  /** How many keys there is room for now. */
  int capacity() {
    return words.length / 2;
  }

  /** Whether an array is near the size that Java allows. */
  boolean isFull() {
    return size >= 1 << 27 || longKeys.position() >= 1 << 29;
  }

  /** The memory taken once there is room for {@code capacity} keys. */
  long footprint(int capacity) {
    return 32L * capacity + 2L * longKeys.array().length + objectSize.bytes();
  }

  int add(@Nullable Object key) {
    if (!Tags.isExact(key)) {
      return addObject(requireNonNull(key));
    }
    scratch.position(0);
    codec.write(key, scratch);
    return addExact(scratch.array(), 0, scratch.position());
  }

  int addEncoded(byte[] bytes, int from, int to) {
    return Tags.isExact(bytes, from)
        ? addExact(bytes, from, to)
        : addObject(requireNonNull(codec.read(reader.moveTo(bytes, from))));
  }

  /** A hash on which equal keys agree, for partitioning them before they are added. */
  long hashOfEncoded(byte[] bytes, int from, int to) {
    return Tags.isExact(bytes, from)
        ? ByteHash.of(bytes, from, to, 0)
        : ByteHash.of(Objects.hashCode(codec.read(reader.moveTo(bytes, from))), 0);
  }

  /**
   * Adds short keys together. Each pass issues loads that do not depend on one another, so the
   * processor overlaps the cache misses that one lookup at a time would wait out in turn.
   */
  void addShort(long[] lows, long[] highs, int count, int[] ids) {
    for (int i = 0; i < count; i++) {
      ids[i] = (int) ByteHash.of(lows[i], highs[i]);
    }
    if (slots.length > CACHED_SLOTS) {
      long sum = 0;
      int mask = slots.length - 1;
      for (int i = 0; i < count; i++) {
        sum += slots[ids[i] & mask];
      }
      for (int i = 0; i < count; i++) {
        sum += words[(2 * (int) slots[ids[i] & mask] - 2) & mask];
      }
      touched = sum;
    }
    for (int i = 0; i < count; i++) {
      ids[i] = addShort(lows[i], highs[i], ids[i]);
    }
  }

  private int addShort(long low, long high, int hash) {
    int mask = slots.length - 1;
    for (int at = hash & mask; ; at = (at + 1) & mask) {
      long slot = slots[at];
      if (slot == 0) {
        return insert(at, hash, low, high);
      }
      int id = (int) slot - 1;
      if ((int) (slot >>> 32) == hash && words[2 * id] == low && words[2 * id + 1] == high) {
        return id;
      }
    }
  }

  private int addExact(byte[] bytes, int from, int to) {
    if (to - from > SHORT_KEY) {
      return addLong(bytes, from, to);
    }
    long low = lowWord(bytes, from, to);
    long high = highWord(bytes, from, to);
    return addShort(low, high, (int) ByteHash.of(low, high));
  }

  private int addLong(byte[] bytes, int from, int to) {
    int length = to - from;
    long low = LONG_KEY | (long) length << 8;
    int hash = (int) ByteHash.of(bytes, from, to, 1);
    int mask = slots.length - 1;
    for (int at = hash & mask; ; at = (at + 1) & mask) {
      long slot = slots[at];
      if (slot == 0) {
        int offset = longKeys.position();
        longKeys.write(bytes, from, length);
        return insert(at, hash, low, offset);
      }
      int id = (int) slot - 1;
      if ((int) (slot >>> 32) == hash && words[2 * id] == low) {
        int offset = (int) words[2 * id + 1];
        if (Arrays.equals(longKeys.array(), offset, offset + length, bytes, from, to)) {
          return id;
        }
      }
    }
  }

  private int addObject(Object key) {
    int hash = (int) ByteHash.of(key.hashCode(), 1);
    int mask = slots.length - 1;
    for (int at = hash & mask; ; at = (at + 1) & mask) {
      long slot = slots[at];
      if (slot == 0) {
        KeyHashes.requireNotArray(key);
        objectKeyCheck.accept(key);
        if (objects.length <= size) {
          objects = Arrays.copyOf(objects, capacity());
        }
        objects[size] = key;
        objectSize.add(key);
        return insert(at, hash, OBJECT_KEY, 0);
      }
      int id = (int) slot - 1;
      if ((int) (slot >>> 32) == hash && id < objects.length && Objects.equals(objects[id], key)) {
        return id;
      }
    }
  }

  private int insert(int at, int hash, long low, long high) {
    int id = size++;
    slots[at] = (long) hash << 32 | size;
    words[2 * id] = low;
    words[2 * id + 1] = high;
    if (size == capacity()) {
      grow();
    }
    return id;
  }

  private void grow() {
    words = Arrays.copyOf(words, 2 * words.length);
    long[] old = slots;
    slots = new long[2 * old.length];
    int mask = slots.length - 1;
    for (long slot : old) {
      if (slot != 0) {
        int at = (int) (slot >>> 32) & mask;
        while (slots[at] != 0) {
          at = (at + 1) & mask;
        }
        slots[at] = slot;
      }
    }
  }

  @Nullable Object key(int id) {
    long low = words[2 * id];
    if (low == OBJECT_KEY) {
      return objects[id];
    }
    if ((low & 0xFF) == LONG_KEY) {
      return codec.read(reader.moveTo(longKeys.array(), (int) words[2 * id + 1]));
    }
    RawMemory.putLong(scratch.array(), 0, low);
    RawMemory.putLong(scratch.array(), 8, words[2 * id + 1]);
    return codec.read(reader.moveTo(scratch.array(), 0));
  }

  /** Forgets every key, keeping the arrays if the next batch of keys is likely to fill them. */
  void clear(boolean keepArrays) {
    if (keepArrays && size >= capacity() / 8) {
      Arrays.fill(slots, 0);
      longKeys.position(0);
    } else {
      slots = new long[2 * FIRST_CAPACITY];
      words = new long[2 * FIRST_CAPACITY];
      longKeys = new ByteWriter(0);
    }
    if (objects.length > 0) {
      objects = new Object[0];
      objectSize = new GrowingSize();
    }
    size = 0;
  }
}
