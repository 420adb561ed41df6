package io.spindle.table;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteHash;
import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import org.jspecify.annotations.Nullable;

/**
 * Keys on their way into a {@link KeyIndex}, each as two words and a hash. An encoding of up to 16
 * bytes is the words themselves. For a longer one or an object, they say where in the batch it is.
 */
final class KeyBatch {
  static final int CAPACITY = 256;
  static final int SHORT_KEY = 16;

  // Unused tags, in the low byte of the first word. A long key has its length above that.
  static final long LONG_KEY = 0x7E;
  static final long OBJECT_KEY = 0x7F;

  private static final int MAX_BYTES = 64 << 10;

  final long[] lows = new long[CAPACITY];
  final long[] highs = new long[CAPACITY];
  final int[] hashes = new int[CAPACITY];
  final @Nullable Object[] objects = new Object[CAPACITY];
  final ByteWriter longKeys = new ByteWriter(64);

  private final RecordCodec codec;
  private final boolean merelyThinning;
  private final ByteReader reader = new ByteReader(new byte[0]);

  /** See {@link KeyEquality}. */
  long numberTypes;

  private int size;
  private int objectBytes;

  /**
   * @param merelyThinning whether equal keys may stay apart, because a later table will merge them.
   *     Objects of flat classes are then compared as bytes too, which is far quicker.
   */
  KeyBatch(RecordCodec codec, boolean merelyThinning) {
    this.codec = codec;
    this.merelyThinning = merelyThinning;
  }

  int size() {
    return size;
  }

  boolean isFull() {
    return size == CAPACITY || longKeys.position() + objectBytes >= MAX_BYTES;
  }

  void clear() {
    size = 0;
    objectBytes = 0;
    numberTypes = 0;
    longKeys.position(0);
  }

  void add(@Nullable Object key) {
    if (key instanceof String text) {
      byte[] chars = RawMemory.latin1(text);
      if (chars != null && chars.length > 0 && chars.length < SHORT_KEY) {
        addShortText(chars);
        return;
      }
    } else if (key instanceof Integer number) {
      addNumber(Tags.INT, number);
      return;
    } else if (key instanceof Long number) {
      addNumber(Tags.LONG, number);
      return;
    }
    addOther(key);
  }

  private void addShortText(byte[] chars) {
    int length = chars.length;
    addWords(
        (Tags.SHORT_TEXT + length) | RawMemory.getUnsigned(chars, 0, Math.min(7, length)) << 8,
        length <= 7 ? 0 : RawMemory.getUnsigned(chars, 7, length - 7));
  }

  private void addNumber(int baseTag, long number) {
    int width = Tags.widthOf(number);
    long payload = number & (-1L >>> (64 - 8 * width));
    addWords((baseTag + width) | payload << 8, payload >>> 56);
  }

  private void addOther(@Nullable Object key) {
    if (!Tags.isExact(key) && !(merelyThinning && codec.isFlat(requireNonNull(key)))) {
      addObject(requireNonNull(key));
      return;
    }
    int start = longKeys.position();
    codec.write(key, longKeys);
    noteTypes(longKeys.array(), start);
    addWritten(start);
  }

  void addEncoded(byte[] bytes, int from, int to) {
    if (!Tags.isExact(bytes, from)) {
      objectBytes += to - from;
      Object key = requireNonNull(codec.read(reader.moveTo(bytes, from)));
      if (merelyThinning) {
        addOther(key);
      } else {
        addObject(key);
      }
      return;
    }
    noteTypes(bytes, from);
    if (to - from <= SHORT_KEY) {
      addShort(bytes, from, to);
    } else {
      longKeys.write(bytes, from, to - from);
      addWritten(longKeys.position() - (to - from));
    }
  }

  private void noteTypes(byte[] bytes, int from) {
    if (!merelyThinning) {
      numberTypes |= KeyEquality.numberTypes(bytes, from);
    }
  }

  private void addWritten(int start) {
    int end = longKeys.position();
    if (end - start <= SHORT_KEY) {
      addShort(longKeys.array(), start, end);
      longKeys.position(start);
    } else {
      put(
          LONG_KEY | (long) (end - start) << 8,
          start,
          ByteHash.of(longKeys.array(), start, end, 1));
    }
  }

  private void addShort(byte[] bytes, int from, int to) {
    int length = to - from;
    addWords(
        RawMemory.getUnsigned(bytes, from, Math.min(8, length)),
        length <= 8 ? 0 : RawMemory.getUnsigned(bytes, from + 8, length - 8));
  }

  private void addObject(Object key) {
    if (!merelyThinning) {
      numberTypes |= KeyEquality.numberTypes(key);
    }
    setObject(size++, key);
  }

  void setObject(int index, Object key) {
    objects[index] = key;
    lows[index] = OBJECT_KEY;
    hashes[index] = hashOf(key);
  }

  static int hashOf(Object key) {
    return (int) ByteHash.of(key.hashCode(), 1);
  }

  private void addWords(long low, long high) {
    put(low, high, ByteHash.of(low, high));
  }

  private void put(long low, long high, long hash) {
    lows[size] = low;
    highs[size] = high;
    hashes[size++] = (int) hash;
  }
}
