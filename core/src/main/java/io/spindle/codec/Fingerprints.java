package io.spindle.codec;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Hashes what records hold, to tell whether they came out the same when computed again.
 *
 * <p>Equal records must agree in every JVM, or a deterministic job would be taken for a random one.
 * So this calls no {@code hashCode} that may rest on identity, ignores the order of sets and maps,
 * and passes over whatever it does not understand. The records need not be serializable.
 */
public final class Fingerprints {
  /** For a record that is being serialized anyway. */
  public static final int THOROUGH = 4096;

  /** For one that is not, and may refer to a large structure that all records share. */
  public static final int QUICK = 64;

  /** A field that remembers a hash code is set or not, as the object happens to have been used. */
  private static final Pattern HASH_MEMO = Pattern.compile("(?i)_*(cached|memoized)?hash(code)?");

  private static final int MAX_DEPTH = 8;
  private static final int MAX_ELEMENTS = 1024;

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return Layout.of(type);
        }
      };

  private Fingerprints() {}

  /**
   * @param budget about how many of the record's objects to look at
   */
  public static long of(@Nullable Object record, int budget) {
    return ByteHash.of(
        record instanceof byte[] bytes ? ofBytes(bytes, bytes.length) : visit(record, budget, 0),
        1);
  }

  private static long visit(@Nullable Object value, int budget, int depth) {
    if (value instanceof String text) {
      byte[] latin1 = RawMemory.latin1(text);
      return latin1 == null ? text.hashCode() : ofBytes(latin1, MAX_ELEMENTS);
    } else if (value instanceof Integer number) {
      return number;
    } else if (value instanceof Long number) {
      return number;
    } else if (value instanceof Double number) {
      return Double.doubleToLongBits(number);
    } else if (value == null || depth == MAX_DEPTH) {
      return -1;
    } else if (value instanceof Tuple2<?, ?> pair) {
      return ByteHash.of(
          visit(pair._1(), budget / 2, depth + 1), visit(pair._2(), budget / 2, depth + 1));
    }
    return value.getClass().isArray()
        ? ofArray(value, budget, depth)
        : ofObject(value, budget, depth);
  }

  private static long ofBytes(byte[] bytes, int limit) {
    return bytes.length == 0
        ? 0
        : ByteHash.of(bytes, 0, Math.min(bytes.length, limit), bytes.length);
  }

  private static long ofArray(Object array, int budget, int depth) {
    if (array instanceof byte[] bytes) {
      return ofBytes(bytes, MAX_ELEMENTS);
    } else if (array instanceof Object[] elements) {
      return inOrder(Arrays.asList(elements), budget, depth);
    }
    return ofNumbers(array);
  }

  private static long ofNumbers(Object array) {
    int length = Array.getLength(array);
    int count = Math.min(length, MAX_ELEMENTS);
    long hash = length;
    if (array instanceof double[] doubles) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, Double.doubleToLongBits(doubles[i]));
      }
    } else if (array instanceof long[] longs) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, longs[i]);
      }
    } else if (array instanceof int[] ints) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, ints[i]);
      }
    } else if (array instanceof float[] floats) {
      for (int i = 0; i < count; i++) {
        hash = next(hash, Float.floatToIntBits(floats[i]));
      }
    }
    return hash;
  }

  private static long ofObject(Object value, int budget, int depth) {
    Layout layout = LAYOUTS.get(value.getClass());
    try {
      return switch (layout.kind()) {
        case OPAQUE -> 0;
        case VALUE -> value.hashCode();
        case TEXT -> value.toString().hashCode();
        case ENUM -> ((Enum<?>) value).name().hashCode();
        case SEQUENCE -> inOrder((Collection<?>) value, budget, depth);
        case BAG -> inAnyOrder((Collection<?>) value, budget, depth);
        case MAP -> inAnyOrder(((Map<?, ?>) value).entrySet(), budget, depth);
        case ENTRY -> {
          Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
          yield ByteHash.of(
              visit(entry.getKey(), budget / 2, depth), visit(entry.getValue(), budget / 2, depth));
        }
        case FIELDS -> ofFields(value, layout, budget, depth);
      };
    } catch (ConcurrentModificationException e) {
      return 0; // Other threads use it, so it is no part of the record.
    }
  }

  /** A long list counts by both its ends, since a program adds its own fields after the others. */
  private static long inOrder(Collection<?> elements, int budget, int depth) {
    int size = elements.size();
    int count = Math.min(size, budget);
    long hash = size;
    // A group may be on disk or not, and must have one fingerprint either way.
    if (count < size && elements instanceof List<?> list && !(elements instanceof Grouped)) {
      for (Object element : list.subList(0, count / 2)) {
        hash = next(hash, visit(element, 1, depth + 1));
      }
      for (Object element : list.subList(size - (count - count / 2), size)) {
        hash = next(hash, visit(element, 1, depth + 1));
      }
      return hash;
    }
    Iterator<?> rest = elements.iterator();
    for (int i = 0; i < count && rest.hasNext(); i++) {
      hash = next(hash, visit(rest.next(), budget / count, depth + 1));
    }
    return hash;
  }

  /** No part of it can stand for the whole, so a large one counts by its size alone. */
  private static long inAnyOrder(Collection<?> elements, int budget, int depth) {
    int size = elements.size();
    long hash = size;
    if (size > 0 && size <= budget) {
      for (Object element : elements) {
        hash += ByteHash.of(visit(element, budget / size, depth + 1), 1);
      }
    }
    return hash;
  }

  private static long ofFields(Object value, Layout layout, int budget, int depth) {
    long hash = 0;
    for (int i = 0; i < layout.offsets().length; i++) {
      hash = next(hash, RawFields.getBits(value, layout.offsets()[i], layout.widths()[i]));
    }
    for (UnaryOperator<@Nullable Object> reader : layout.readers()) {
      Object field = reader.apply(value);
      // A field that could not travel with the record is likely a parser, a client or a log.
      boolean isData = budget > 0 && field instanceof Serializable;
      hash = next(hash, (isData ? visit(field, budget / layout.readers().size(), depth + 1) : 0));
    }
    return hash;
  }

  private static long next(long hash, long part) {
    return 31 * Long.rotateLeft(hash, 17) + part;
  }

  private enum Kind {
    OPAQUE,
    VALUE,
    TEXT,
    ENUM,
    SEQUENCE,
    BAG,
    MAP,
    ENTRY,
    FIELDS
  }

  /** How a class is read: its primitive fields by offset, and the others through readers. */
  private record Layout(
      Kind kind, long[] offsets, int[] widths, List<UnaryOperator<@Nullable Object>> readers) {
    private static final List<Class<?>> VALUES =
        List.of(
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Float.class,
            BigInteger.class,
            BigDecimal.class,
            UUID.class,
            Date.class,
            BitSet.class);

    static Layout of(Class<?> type) {
      Kind kind = kindOf(type);
      List<Field> raw = new ArrayList<>();
      List<UnaryOperator<@Nullable Object>> readers = new ArrayList<>();
      for (Field field : kind == Kind.FIELDS ? RawFields.instanceFields(type) : List.<Field>of()) {
        if (Modifier.isTransient(field.getModifiers())
            || field.isSynthetic()
            || HASH_MEMO.matcher(field.getName()).matches()
            || isOfJdk(field.getDeclaringClass())) {
          continue;
        }
        if (field.getType().isPrimitive() && !type.isRecord()) {
          raw.add(field);
        } else {
          readers.add(RawFields.readerOf(field));
        }
      }
      return new Layout(
          kind,
          raw.stream().mapToLong(RawFields::offsetOf).toArray(),
          raw.stream().map(Field::getType).mapToInt(RawFields::widthOf).toArray(),
          readers);
    }

    private static Kind kindOf(Class<?> type) {
      if (Enum.class.isAssignableFrom(type)) {
        return Kind.ENUM;
      } else if (Grouped.class.isAssignableFrom(type)) {
        return Kind.SEQUENCE;
      } else if (!isOfJdk(type)) {
        // Other libraries' hash tables lie in the order of hash codes, and may run any code if
        // read.
        boolean hashed =
            Set.class.isAssignableFrom(type)
                || Map.class.isAssignableFrom(type)
                || type.getName().matches("scala\\.collection\\..*(Set|Map).*");
        return hashed || type.isHidden() || Interned.class.isAssignableFrom(type)
            ? Kind.OPAQUE
            : Kind.FIELDS;
      } else if (Collection.class.isAssignableFrom(type)) {
        return List.class.isAssignableFrom(type) ? Kind.SEQUENCE : Kind.BAG;
      } else if (Map.class.isAssignableFrom(type)) {
        return Kind.MAP;
      } else if (CharSequence.class.isAssignableFrom(type)) {
        return Kind.TEXT;
      } else if (Map.Entry.class.isAssignableFrom(type)) {
        return Kind.ENTRY;
      }
      return type.getPackageName().equals("java.time")
              || VALUES.stream().anyMatch(value -> value.isAssignableFrom(type))
          ? Kind.VALUE
          : Kind.OPAQUE;
    }

    private static boolean isOfJdk(Class<?> type) {
      return type.getName().startsWith("java.") || type.getClassLoader() == null;
    }
  }
}
