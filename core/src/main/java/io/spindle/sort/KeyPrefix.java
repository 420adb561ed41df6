package io.spindle.sort;

import io.spindle.codec.RawMemory;
import io.spindle.codec.Tags;
import org.jspecify.annotations.Nullable;

/** Turns the start of an encoded key into a long that sorts as the key does. */
enum KeyPrefix {
  INT {
    @Override
    long of(byte[] bytes, int at, int depth) {
      return RawMemory.getSigned(bytes, at + 1, Tags.at(bytes, at) - Tags.INT);
    }
  },

  LONG {
    @Override
    long of(byte[] bytes, int at, int depth) {
      return RawMemory.getSigned(bytes, at + 1, Tags.at(bytes, at) - Tags.LONG);
    }
  },

  DOUBLE {
    @Override
    long of(byte[] bytes, int at, int depth) {
      // Through a double, so that every NaN sorts last as it does in Double.compare.
      long bits =
          Double.doubleToLongBits(Double.longBitsToDouble(RawMemory.getLong(bytes, at + 1)));
      return bits ^ ((bits >> 63) >>> 1);
    }
  },

  /** Seven characters at each depth, then a byte that counts those left, up to {@link #MORE}. */
  LATIN1 {
    @Override
    long of(byte[] bytes, int at, int depth) {
      int start = textStart(bytes, at) + 7 * depth;
      int left = Tags.end(bytes, at) - start;
      long chars =
          left == 0 ? 0 : Long.reverseBytes(RawMemory.getUnsigned(bytes, start, Math.min(7, left)));
      return (chars | Math.min(MORE, left)) ^ Long.MIN_VALUE;
    }
  },

  /** Any strings: three UTF-16 units at each depth, then the same count. */
  TEXT {
    @Override
    long of(byte[] bytes, int at, int depth) {
      int width = Tags.at(bytes, at) == Tags.UTF16 ? 2 : 1;
      int start = textStart(bytes, at) + 3 * width * depth;
      int left = (Tags.end(bytes, at) - start) / width;
      long chars = 0;
      for (int i = 0; i < Math.min(3, left); i++) {
        chars |= RawMemory.getUnsigned(bytes, start + i * width, width) << (48 - 16 * i);
      }
      return (chars | (left > 3 ? MORE : left)) ^ Long.MIN_VALUE;
    }
  };

  private static final int MORE = 8;

  private static final int INTS = 1;
  private static final int LONGS = 2;
  private static final int DOUBLES = 4;
  private static final int NARROW_TEXTS = 8;
  private static final int WIDE_TEXTS = 16;
  private static final int OTHERS = 32;

  /**
   * @param depth how many prefixes of this key were equal to those of its neighbours
   */
  abstract long of(byte[] bytes, int at, int depth);

  boolean isText() {
    return this == LATIN1 || this == TEXT;
  }

  /** Whether strings that share this prefix go on beyond it. */
  static boolean continues(long textPrefix) {
    return (textPrefix & 0xFF) == MORE;
  }

  /** A bit for the kind of key that a tag starts; combine them for {@link #forKinds}. */
  static int kindOf(int tag) {
    if (Tags.isText(tag)) {
      return tag == Tags.UTF16 ? WIDE_TEXTS : NARROW_TEXTS;
    } else if (Tags.isInt(tag)) {
      return INTS;
    }
    return Tags.isLong(tag) ? LONGS : tag == Tags.DOUBLE ? DOUBLES : OTHERS;
  }

  /** The prefix that orders keys of all these kinds, if there is one. */
  static @Nullable KeyPrefix forKinds(int kinds) {
    return switch (kinds) {
      case INTS -> INT;
      case LONGS -> LONG;
      case DOUBLES -> DOUBLE;
      case NARROW_TEXTS -> LATIN1;
      case WIDE_TEXTS, WIDE_TEXTS | NARROW_TEXTS -> TEXT;
      default -> null;
    };
  }

  private static int textStart(byte[] bytes, int at) {
    return at + (Tags.at(bytes, at) >= Tags.SHORT_TEXT ? 1 : 5);
  }
}
