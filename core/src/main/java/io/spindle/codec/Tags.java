package io.spindle.codec;

import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.Tuple5;

/**
 * The record format. A value is a tag byte and a payload of one of three shapes: a fixed size that
 * the tag implies, a four-byte length and that many bytes, or (for tuples) further values.
 *
 * <p>An <em>exact</em> value has one encoding, and equals another value of the same types only if
 * their bytes are equal: nulls, booleans, integral numbers, strings, enums and tuples of those.
 * Across types only tuples can be equal, since they compare numbers by value.
 */
public final class Tags {
  public static final int NULL = 0;
  public static final int FALSE = 1;
  public static final int TRUE = 2;
  public static final int BYTE = 3;
  public static final int SHORT = 4;
  public static final int CHAR = 5;

  /** Followed by two bytes each of class number and ordinal. */
  public static final int ENUM = 6;

  /** {@code INT + n} is an Integer in the fewest bytes that hold it, n from 1 to 4. */
  public static final int INT = 7;

  /** {@code LONG + n} is a Long likewise, n from 1 to 8. */
  public static final int LONG = 11;

  public static final int LATIN1 = 20;
  public static final int UTF16 = 21;

  /** {@code TUPLE + n} is a tuple of n values, n from 2 to 5. */
  public static final int TUPLE = 20;

  public static final int FLOAT = 26;
  public static final int DOUBLE = 27;

  /** Four bytes that stand for an object kept outside the buffer. It never leaves its task. */
  public static final int REFERENCE = 28;

  public static final int BYTES = 29;
  public static final int INTS = 30;
  public static final int LONGS = 31;
  public static final int DOUBLES = 32;
  public static final int STRINGS = 33;
  public static final int GROUP = 34;
  public static final int OPTIONAL = 35;
  public static final int OBJECT = 36;

  /** {@code SHORT_TEXT + n} is a string of n Latin-1 characters, n below 128. */
  public static final int SHORT_TEXT = 128;

  /** The encoded size of the values of each tag, or 0 where it varies. */
  private static final int[] SIZES = new int[256];

  static {
    SIZES[NULL] = SIZES[FALSE] = SIZES[TRUE] = 1;
    SIZES[BYTE] = 2;
    SIZES[SHORT] = SIZES[CHAR] = 3;
    SIZES[ENUM] = SIZES[FLOAT] = SIZES[REFERENCE] = 5;
    SIZES[DOUBLE] = 9;
    for (int n = 1; n <= 4; n++) {
      SIZES[INT + n] = 1 + n;
    }
    for (int n = 1; n <= 8; n++) {
      SIZES[LONG + n] = 1 + n;
    }
    for (int n = 0; n < 128; n++) {
      SIZES[SHORT_TEXT + n] = 1 + n;
    }
  }

  private Tags() {}

  public static int at(byte[] bytes, int at) {
    return bytes[at] & 0xFF;
  }

  /** Where the value that starts at {@code at} ends. */
  public static int end(byte[] bytes, int at) {
    int size = SIZES[at(bytes, at)];
    return size != 0 ? at + size : endOfVariable(bytes, at);
  }

  private static int endOfVariable(byte[] bytes, int at) {
    int tag = at(bytes, at);
    if (!isTuple(tag)) {
      return at + 5 + RawMemory.getInt(bytes, at + 1);
    }
    int end = at + 1;
    for (int left = tag - TUPLE; left > 0; left--) {
      end = end(bytes, end);
    }
    return end;
  }

  /** Whether the value that starts at {@code at} can be compared for equality as bytes. */
  public static boolean isExact(byte[] bytes, int at) {
    int tag = at(bytes, at);
    if (!isTuple(tag)) {
      return tag <= UTF16 || tag >= SHORT_TEXT;
    }
    int field = at + 1;
    for (int left = tag - TUPLE; left > 0; left--) {
      if (!isExact(bytes, field)) {
        return false;
      }
      field = end(bytes, field);
    }
    return true;
  }

  /** Whether {@code value} would be exact if it were encoded. */
  public static boolean isExact(@Nullable Object value) {
    if (value == null
        || value instanceof String
        || value instanceof Integer
        || value instanceof Long) {
      return true;
    }
    if (isTuple(value.getClass())) {
      Product tuple = (Product) value;
      for (int i = 0; i < tuple.productArity(); i++) {
        if (!isExact(tuple.productElement(i))) {
          return false;
        }
      }
      return true;
    }
    return value instanceof Enum
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof Short
        || value instanceof Byte;
  }

  /** Scala's specialised pairs equal plain ones, and so are encoded as those. */
  public static boolean isTuple(Class<?> type) {
    return type == Tuple2.class
        || type == Tuple3.class
        || type == Tuple4.class
        || type == Tuple5.class
        || (type.getSuperclass() == Tuple2.class && type.getName().startsWith("scala.Tuple2$mc"));
  }

  public static boolean isInt(int tag) {
    return tag > INT && tag <= INT + 4;
  }

  public static boolean isLong(int tag) {
    return tag > LONG && tag <= LONG + 8;
  }

  public static boolean isText(int tag) {
    return tag >= SHORT_TEXT || tag == LATIN1 || tag == UTF16;
  }

  public static boolean isTuple(int tag) {
    return tag >= TUPLE + 2 && tag <= TUPLE + 5;
  }

  /** The fewest bytes that hold {@code value} with its sign. */
  public static int widthOf(long value) {
    return (72 - Long.numberOfLeadingZeros(value ^ (value >> 63))) >>> 3;
  }
}
