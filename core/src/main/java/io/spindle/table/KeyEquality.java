package io.spindle.table;

import static java.util.Objects.requireNonNull;

import io.spindle.codec.ByteHash;
import io.spindle.codec.ByteReader;
import io.spindle.codec.ByteWriter;
import io.spindle.codec.RawMemory;
import io.spindle.codec.RecordCodec;
import io.spindle.codec.Tags;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.Tuple2;
import scala.Tuple3;
import scala.Tuple4;
import scala.Tuple5;

/**
 * Where the bytes of keys say less than {@code equals}. A tuple compares its numbers by value, so
 * {@code (1, x)}, {@code (1L, x)} and {@code (1.0, x)} are one key with three encodings.
 *
 * <p>Nearly every dataset has one type of number in each place. A table therefore collects the
 * <em>number types</em> of its tuples, a bit for each type in each place, and compares bytes until
 * some place has had two.
 */
final class KeyEquality {
  private static final int TYPES = 6;
  private static final int PLACES = 10;
  private static final int OUTER_PLACES = 5;
  private static final int INT = 1;
  private static final int LONG = 2;
  private static final int SHORT = 4;
  private static final int BYTE = 8;
  private static final int CHAR = 16;
  private static final int OTHER_NUMBER = 32;
  private static final int WHOLE_KEY = -1;

  private static final ClassValue<Boolean> INHERITS_EQUALS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Arrays.stream(type.getMethods())
              .anyMatch(
                  method ->
                      method.getName().equals("equals")
                          && Tags.isTuple(method.getDeclaringClass()));
        }
      };

  private KeyEquality() {}

  /** The number types of an exact key; none unless it is a tuple. */
  static long numberTypes(byte[] bytes, int at) {
    return Tags.isTuple(Tags.at(bytes, at)) ? typesOfTuple(bytes, at, WHOLE_KEY) : 0;
  }

  private static long typesOfTuple(byte[] bytes, int at, int place) {
    long types = 0;
    int arity = Tags.at(bytes, at) - Tags.TUPLE;
    for (int i = 0, field = at + 1; i < arity; i++, field = Tags.end(bytes, field)) {
      int tag = Tags.at(bytes, field);
      int inner = placeOf(place, i);
      types |=
          Tags.isTuple(tag) ? typesOfTuple(bytes, field, inner) : typeOf(tag) << (TYPES * inner);
    }
    return types;
  }

  private static long typeOf(int tag) {
    if (Tags.isInt(tag)) {
      return INT;
    } else if (Tags.isLong(tag)) {
      return LONG;
    }
    return tag == Tags.SHORT ? SHORT : tag == Tags.BYTE ? BYTE : tag == Tags.CHAR ? CHAR : 0;
  }

  /** The number types of a key that is not exact; none unless it is a tuple. */
  static long numberTypes(Object key) {
    return isTuple(key) ? typesOfTuple((Product) key, WHOLE_KEY) : 0;
  }

  private static long typesOfTuple(Product tuple, int place) {
    if (!Tags.isTuple(tuple.getClass())) {
      return -1; // A subclass is never exact, yet may equal any tuple.
    }
    long types = 0;
    for (int i = 0; i < tuple.productArity(); i++) {
      Object field = tuple.productElement(i);
      int inner = placeOf(place, i);
      types |=
          isTuple(field) ? typesOfTuple((Product) field, inner) : typeOf(field) << (TYPES * inner);
    }
    return types;
  }

  private static long typeOf(@Nullable Object field) {
    if (!(field instanceof Number)) {
      return field instanceof Character ? CHAR : 0;
    } else if (field instanceof Integer) {
      return INT;
    } else if (field instanceof Long) {
      return LONG;
    }
    return field instanceof Short ? SHORT : field instanceof Byte ? BYTE : OTHER_NUMBER;
  }

  /** Fields of nested tuples may share a place, which can only cost speed. */
  private static int placeOf(int tuplePlace, int index) {
    return tuplePlace == WHOLE_KEY
        ? index
        : OUTER_PLACES + (2 * tuplePlace + index) % (PLACES - OUTER_PLACES);
  }

  /** Whether some place has had two types of number. */
  static boolean areMixed(long numberTypes) {
    for (long rest = numberTypes; rest != 0; rest >>>= TYPES) {
      if (Long.bitCount(rest & ((1 << TYPES) - 1)) > 1) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTuple(@Nullable Object value) {
    return value instanceof Tuple2
        || value instanceof Tuple3
        || value instanceof Tuple4
        || value instanceof Tuple5;
  }

  /** A hash of an encoded key on which equal keys agree, in every JVM and every application. */
  static long hash(byte[] bytes, int from, int to, RecordCodec codec) {
    int tag = Tags.at(bytes, from);
    if (tag >= Tags.SHORT_TEXT || (tag <= Tags.UTF16 && tag != Tags.ENUM)) {
      return ByteHash.of(bytes, from, to, 0);
    } else if (tag == Tags.ENUM) {
      return ByteHash.of(bytes, to - Character.BYTES, to, 0); // The ordinal alone.
    } else if (!Tags.isTuple(tag)) {
      return hashOfObject(requireNonNull(codec.read(new ByteReader(bytes, from, to))), codec);
    }
    long hash = 0;
    for (int field = from + 1, end; field < to; field = end) {
      end = Tags.end(bytes, field);
      hash = ByteHash.of(hashOfField(bytes, field, end, codec), hash);
    }
    return hash;
  }

  private static long hashOfField(byte[] bytes, int from, int to, RecordCodec codec) {
    int tag = Tags.at(bytes, from);
    if (typeOf(tag) != 0) {
      long value = RawMemory.getSigned(bytes, from + 1, to - from - 1);
      return hashOfNumber((double) (tag == Tags.CHAR ? (char) value : value));
    } else if (tag == Tags.DOUBLE || tag == Tags.FLOAT || tag == Tags.OBJECT) {
      Object field = requireNonNull(codec.read(new ByteReader(bytes, from, to)));
      // The JDK's big numbers equal no other type, and are slow to convert.
      return field instanceof Number number
              && !(field instanceof BigDecimal || field instanceof BigInteger)
          ? hashOfNumber(number.doubleValue())
          : hashOfObject(field, codec);
    }
    return hash(bytes, from, to, codec);
  }

  /** Adding zero makes one number of the two zeros. */
  private static long hashOfNumber(double value) {
    return Double.doubleToLongBits(value + 0.0);
  }

  private static long hashOfObject(Object key, RecordCodec codec) {
    if (!isTuple(key) || !INHERITS_EQUALS.get(key.getClass())) {
      return ByteHash.of(key.hashCode(), 0);
    }
    Product tuple = (Product) key;
    ByteWriter plain = new ByteWriter(32);
    plain.writeByte(Tags.TUPLE + tuple.productArity());
    for (int i = 0; i < tuple.productArity(); i++) {
      codec.write(tuple.productElement(i), plain);
    }
    return hash(plain.array(), 0, plain.position(), codec);
  }
}
