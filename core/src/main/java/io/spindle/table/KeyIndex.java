package io.spindle.table;

import static java.util.Objects.requireNonNull;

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
 * {@code equals}. Both kinds share the table. Once tuples of different types have come, which may
 * be equal (see {@link KeyEquality}), all tuples are kept as objects.
 */
final class KeyIndex {
  private static final int FIRST_CAPACITY = 16;
  private static final int CACHED_SLOTS = 1 << 14;
  private static final int SMALL_KEYS = 1 << 12;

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
  private long numberTypes;
  private boolean tuplesAreObjects;

  /** For small Integers at even places and small Longs at odd ones, the key's number plus one. */
  private int[] smallIds = {};

  @SuppressWarnings("unused") // Keeps the loads that only warm the cache from being optimised away.
  private long touched;

  /**
   * @param objectKeyCheck sees each new key that is kept as an object, and may refuse it
   */
  KeyIndex(RecordCodec codec, Consumer<Object> objectKeyCheck) {
    this.codec = codec;
    this.objectKeyCheck = objectKeyCheck;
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

  /**
   * Adds a batch's keys, puts their numbers in {@code ids}, and empties it. The passes that only
   * load have no load waiting for another, so the processor overlaps the cache misses that one
   * lookup at a time would wait out in turn.
   */
  void addAll(KeyBatch batch, int[] ids) {
    int count = batch.size();
    if (tuplesAreObjects || (batch.numberTypes & ~numberTypes) != 0) {
      reconcileTuples(batch);
    }
    if (slots.length > CACHED_SLOTS && count > 1) {
      touch(batch.hashes, count, ids);
    }
    for (int i = 0; i < count; i++) {
      long low = batch.lows[i];
      if ((low & 0xFE) != KeyBatch.LONG_KEY) {
        ids[i] = addShort(low, batch.highs[i], batch.hashes[i]);
      } else if (low == KeyBatch.OBJECT_KEY) {
        ids[i] = addObject(requireNonNull(batch.objects[i]), batch.hashes[i]);
      } else {
        ids[i] = addLong(batch.longKeys.array(), (int) batch.highs[i], low, batch.hashes[i]);
      }
    }
    batch.clear();
  }

  private void reconcileTuples(KeyBatch batch) {
    numberTypes |= batch.numberTypes;
    if (!tuplesAreObjects && KeyEquality.areMixed(numberTypes)) {
      tuplesAreObjects = true;
      decodeTuples();
    }
    for (int i = 0; tuplesAreObjects && i < batch.size(); i++) {
      if (isEncodedTuple(batch.lows[i], batch.highs[i], batch.longKeys)) {
        batch.setObject(i, requireNonNull(decode(batch.lows[i], batch.highs[i], batch.longKeys)));
      }
    }
  }

  private static boolean isEncodedTuple(long low, long high, ByteWriter longKeys) {
    int tag = (int) low & 0xFF;
    return Tags.isTuple(tag == KeyBatch.LONG_KEY ? Tags.at(longKeys.array(), (int) high) : tag);
  }

  private void decodeTuples() {
    objects = Arrays.copyOf(objects, capacity());
    for (int at = 0; at < slots.length; at++) {
      int id = (int) slots[at] - 1;
      if (id >= 0 && isEncodedTuple(words[2 * id], words[2 * id + 1], longKeys)) {
        Object tuple = requireNonNull(key(id));
        objects[id] = tuple;
        objectSize.add(tuple);
        words[2 * id] = KeyBatch.OBJECT_KEY;
        slots[at] = (long) KeyBatch.hashOf(tuple) << 32 | (id + 1);
      }
    }
    rehash(slots.length);
  }

  /** Makes {@link #idIfSmall} negative for the keys so far. */
  void forgetSmallKeys() {
    smallIds = new int[0];
  }

  /**
   * The number of a key that has been added and is a small whole number, such as a class or a day,
   * found without hashing. Otherwise negative.
   */
  int idIfSmall(@Nullable Object key) {
    long number = key instanceof Integer value ? value : key instanceof Long value ? value : -1;
    return number >= 0 && number < smallIds.length / 2
        ? smallIds[2 * (int) number + (key instanceof Long ? 1 : 0)] - 1
        : -1;
  }

  private void noteIfSmall(long low, int id) {
    int tag = (int) low & 0xFF;
    boolean isLong = Tags.isLong(tag);
    int width = tag - (isLong ? Tags.LONG : Tags.INT);
    long number = low >>> 8;
    // One byte holds a number below 128; above that it is negative.
    if ((isLong || Tags.isInt(tag)) && width <= 2 && number < (width == 1 ? 128 : SMALL_KEYS)) {
      if (2 * number >= smallIds.length) {
        smallIds = Arrays.copyOf(smallIds, 4 * Integer.highestOneBit((int) number | 8));
      }
      smallIds[2 * (int) number + (isLong ? 1 : 0)] = id + 1;
    }
  }

  private void touch(int[] hashes, int count, int[] likelyIds) {
    long sum = 0;
    int mask = slots.length - 1;
    for (int i = 0; i < count; i++) {
      sum += slots[hashes[i] & mask];
    }
    for (int i = 0; i < count; i++) {
      long first = slots[hashes[i] & mask];
      long likely = (int) (first >>> 32) == hashes[i] ? first : slots[(hashes[i] + 1) & mask];
      likelyIds[i] = Math.max(0, (int) likely - 1);
    }
    for (int i = 0; i < count; i++) {
      sum += words[2 * likelyIds[i]];
    }
    byte[] bytes = longKeys.array();
    for (int i = 0; i < count && longKeys.position() > 0; i++) {
      long low = words[2 * likelyIds[i]];
      if ((low & 0xFF) == KeyBatch.LONG_KEY) {
        int offset = (int) words[2 * likelyIds[i] + 1];
        sum += bytes[offset] + bytes[offset + (int) (low >>> 8) - 1];
      }
    }
    touched = sum + Prefetch.objects(objects, likelyIds, count);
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

  private int addLong(byte[] bytes, int from, long low, int hash) {
    int length = (int) (low >>> 8);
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
        if (Arrays.equals(longKeys.array(), offset, offset + length, bytes, from, from + length)) {
          return id;
        }
      }
    }
  }

  private int addObject(Object key, int hash) {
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
        return insert(at, hash, KeyBatch.OBJECT_KEY, 0);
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
    noteIfSmall(low, id);
    if (size == capacity()) {
      grow();
    }
    return id;
  }

  private void grow() {
    words = Arrays.copyOf(words, 2 * words.length);
    rehash(2 * slots.length);
  }

  private void rehash(int slotCount) {
    long[] old = slots;
    slots = new long[slotCount];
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
    return low == KeyBatch.OBJECT_KEY ? objects[id] : decode(low, words[2 * id + 1], longKeys);
  }

  private @Nullable Object decode(long low, long high, ByteWriter longKeys) {
    if ((low & 0xFF) == KeyBatch.LONG_KEY) {
      return codec.read(reader.moveTo(longKeys.array(), (int) high));
    }
    RawMemory.putLong(scratch.array(), 0, low);
    RawMemory.putLong(scratch.array(), 8, high);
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
    forgetSmallKeys();
    numberTypes = 0;
    tuplesAreObjects = false;
    if (objects.length > 0) {
      objects = new Object[0];
      objectSize = new GrowingSize();
    }
    size = 0;
  }
}
